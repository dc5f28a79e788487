import { beforeAll, expect, test } from 'vitest';
import * as api from '../../../../shared/api/assembly/assembly.ts';
import { orderReplacement } from '../../../../shared/api/assembly/replacements.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { erasePersonalData } from '../../../../shared/api/office/privacy.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { SIGNATURE } from '../../../support/closing.ts';
import { pdfText } from '../../../support/pdf.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let fitter: Client;
beforeAll(async () => {
  [adviser, fitter] = await Promise.all([server.as('adviseur'), server.as('monteur')]);
});

const SIGNED = { name: 'D. Şahin', signature: SIGNATURE };
const newJob = (lines = [smallLine(), smallLine({ reference: 'Zolder' })]) =>
  assemblyOrder(adviser, server.ids.users.monteur, {}, lines);
const report = ({ id, line_id }, comment = 'Te breed') =>
  fitter(api.setAssemblyStatus, { id, status: 'measuring_error', line_ids: [line_id], comment });
const lastToAdviser = async () => (await server.mails()).findLast(({ to }) => to === 'adviseur@example.com');

test('an error stays open through a return visit, and its product is not handed over', async () => {
  const job = await newJob();
  const { id } = job;
  await report(job);
  const planned = await fitter(api.planAssembly, { id, planned_date: '2030-01-15' });
  expect(planned).toMatchObject({ status: 'scheduled', misfit_open: true, misfits: [{ line_id: job.line_id }] });
  expect((await adviser(api.listAssemblyOrders, { status: 'measuring_error' })).data).toMatchObject([{ id }]);
  const misfit_ids = planned.misfits.map((misfit) => misfit.id);
  for (const [call, input] of [
    [api.setAssemblyStatus, { status: 'installed' }],
    [api.handOverAssembly, SIGNED],
    [api.handOverAssembly, { ...SIGNED, misfit_ids: [] }],
  ])
    expect((await refusal(fitter(call, { id, ...input }))).status).toBe(409);

  const partly = await fitter(api.handOverAssembly, { id, ...SIGNED, misfit_ids });
  expect(partly).toMatchObject({
    status: 'measuring_error',
    misfit_open: true,
    handed_over: false,
    handed_over_partly: true,
  });
  const sheet = await pdfText(await fetchBytes(fitter, `/storage/${partly.handovers[0].pdf_path}`));
  const [fitted, open] = sheet.split(/Nog niet opgeleverd/i);
  expect([fitted.includes('Zolder'), fitted.includes('Keuken'), open.includes('Luik (Keuken)')]).toEqual([
    true,
    false,
    true,
  ]);
  expect((await lastToAdviser()).subject).toMatch(/^Gedeeltelijk opgeleverd/);
  expect((await refusal(fitter(api.handOverAssembly, { id, ...SIGNED, misfit_ids }))).status).toBe(409);

  await adviser(orderReplacement, { id, line_id: job.line_id, answers: { breedte: 1900 }, quantity: 1 });
  expect(await fitter(api.handOverAssembly, { id, ...SIGNED })).toMatchObject({
    status: 'installed',
    handed_over: true,
  });
});

test("'Nog te plannen' erases no error and no date unasked, and the adviser is told", async () => {
  const [wrong, done] = [await newJob(), await newJob()];
  for (const { id } of [wrong, done]) await fitter(api.planAssembly, { id, planned_date: '2030-01-15' });
  await report(wrong);
  await fitter(api.handOverAssembly, { id: done.id, ...SIGNED });
  const unplan = ({ id }, more = {}) => fitter(api.setAssemblyStatus, { id, status: 'pending', ...more });

  expect(await unplan(wrong)).toMatchObject({ misfit_open: true, planned_date: '2030-01-15' });
  expect((await lastToAdviser()).blocks[0]).toBe('De status was Montage met inmeetfout. De inmeetfout staat nog open.');
  expect(await unplan(done)).toMatchObject({ planned_date: '2030-01-15', handovers: [{}] });
  expect((await lastToAdviser()).blocks[0]).toBe('De status was Gemonteerd.');
  expect(await fitter(api.setAssemblyStatus, { id: done.id, status: 'installed' })).toMatchObject({
    handed_over: true,
  });
  expect(await unplan(done, { drop_date: true })).toMatchObject({ planned_date: null });
});

test('a second error on a partly replaced line names that line, in its own words', async () => {
  const job = await newJob([smallLine({ quantity: 3 })]);
  const { id, line_id } = job;
  await report(job);
  expect((await adviser(orderReplacement, { id, line_id, answers: { breedte: 1900 }, quantity: 1 })).misfits).toEqual(
    [],
  );
  await report(job, 'De tweede is te hoog');
  const { misfits } = await adviser(api.saveAssemblyOrder, { id, comment: 'Klant is vrijdag thuis' });
  expect(misfits).toMatchObject([{ line_id, text: 'De tweede is te hoog' }]);

  const solve = () => fitter(api.solveMisfit, { id, misfit_id: misfits[0].id, comment: 'Ingekort' });
  await solve();
  expect(await solve()).toMatchObject({ misfit_open: false, status: 'pending', comments: { length: 4 } });
  expect((await lastToAdviser()).subject).toMatch(/^Inmeetfout opgelost/);
});

test('a name that the sheet cannot show is asked for in Latin letters', async () => {
  const { id } = await newJob();
  await adviser(api.saveAssemblyOrder, { id, customer: { first_name: '', last_name: '王伟' } });
  for (const name of ['王伟', 'محمد علي'])
    expect((await refusal(fitter(api.handOverAssembly, { id, ...SIGNED, name }))).errors.name[0]).toMatch(
      /Latijnse letters/,
    );
  const { handovers } = await fitter(api.handOverAssembly, { id, ...SIGNED, name: 'Wáng Wěi' });
  expect(await pdfText(await fetchBytes(fitter, `/storage/${handovers[0].pdf_path}`))).toMatch(
    /Montageadres Wáng Wěi/i,
  );
});

test('a customer is not erased while an error is open', async () => {
  const [job, desk] = [await newJob(), await server.as('beheer')];
  await desk(updateDeskOrder, { id: job.order_id, status: 'Geleverd' });
  await report(job);
  expect((await refusal(desk(erasePersonalData, { records: [{ kind: 'quote', id: job.quote.id }] }))).status).toBe(409);
});

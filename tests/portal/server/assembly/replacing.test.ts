import { beforeAll, expect, test } from 'vitest';
import { getAssemblyOrder, setAssemblyStatus } from '../../../../shared/api/assembly/assembly.ts';
import { orderReplacement, tryReplacement } from '../../../../shared/api/assembly/replacements.ts';
import { cancelOrder, getOrder, listOrders } from '../../../../shared/api/orders/orders.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { pdfText } from '../../../support/pdf.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let fitter: Client;
beforeAll(async () => {
  [adviser, fitter] = await Promise.all([server.as('adviseur'), server.as('monteur')]);
});

/** The first of the lines is reported. */
async function misfit(lines = [smallLine()]) {
  const { id, line_id, quote } = await assemblyOrder(adviser, server.ids.users.monteur, {}, lines);
  await fitter(setAssemblyStatus, { id, status: 'measuring_error', line_ids: [line_id], comment: 'Het is <950> mm' });
  return { sizes: { id, line_id, answers: { hoogte: 950 }, quantity: 1 }, id, quote };
}
const newest = async () => adviser(getOrder, (await adviser(listOrders, {})).data[0]);

test('a measuring error reaches the adviser, who orders that line again', async () => {
  const { id, sizes, quote } = await misfit([smallLine(), smallLine({ reference: 'Zolder' })]);
  const [mail] = (await server.mails()).slice(-1);
  expect(mail.to).toBe('adviseur@example.com');
  expect(mail.blocks[0]).toBe('Past niet: Luik (Keuken).\nHet is <950> mm');
  const notices = await server.db
    .selectFrom('notifications')
    .select('content')
    .where('user_id', '=', quote.user_id)
    .orderBy('id')
    .execute();
  expect(notices.at(-1).content).toMatch(new RegExp(`Inmeetfout gemeld.*href="/montageopdracht/${id}"`));

  // € 657 in the book, at 40% and without VAT.
  const trial = await adviser(tryReplacement, sizes);
  expect(trial.line).toMatchObject({ purchase_cents: 32_579, changes: [{ title: 'Hoogte', to: '950 mm' }] });
  const job = await adviser(orderReplacement, { ...sizes, expected_cents: 32_579 });
  expect(job.status).toBe('pending');
  expect(job.order_items).toMatchObject([
    { reference: 'Keuken', replaced: 1 },
    { reference: 'Keuken', answers: { breedte: 2000, hoogte: 950 }, replacement_in: job.replacements[0].number },
    { reference: 'Zolder', misfit: false },
  ]);
  expect(await newest()).toMatchObject({ status: 'Nieuw', assembly_id: id, totals: { subtotal_cents: 32_579 } });
  const sheet = await pdfText(await fetchBytes(fitter, `/api/assembly/${id}/work-sheet`));
  expect(sheet.match(/Hoogte: \d+/g)).toEqual(['Hoogte: 950', 'Hoogte: 2000']);
});

test('nothing is ordered that is unmakeable, unchanged, not reported or at another price', async () => {
  const { id, sizes, quote } = await misfit([smallLine(), smallLine()]);
  const { total } = await adviser(listOrders, {});
  for (const [status, change] of [
    [422, { answers: { hoogte: 2001 } }],
    [422, { answers: { hoogte: 2000 } }],
    [422, { answers: { bediening: 'MOTOR', zender: 'EEN' } }],
    [409, { expected_cents: 100 }],
    [409, { quantity: 2 }],
    [409, { line_id: quote.order_items[1].id }],
    [404, { line_id: 'weg' }],
  ] as const)
    expect((await refusal(adviser(orderReplacement, { ...sizes, ...change }))).status, JSON.stringify(change)).toBe(
      status,
    );
  expect((await adviser(listOrders, {})).total).toBe(total);
  const unknown = await refusal(fitter(setAssemblyStatus, { id, status: 'measuring_error', line_ids: ['weg'] }));
  expect(Object.keys(unknown.errors)).toEqual(['line_ids']);
});

test('a width that rules out the motor shows what else changes', async () => {
  const motor = smallLine({ answers: { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'EEN' } });
  const { sizes } = await misfit([motor]);
  const trial = await adviser(tryReplacement, { ...sizes, answers: { breedte: 599 } });
  expect(trial.line.changes.map(({ title, to }) => `${title} ${to}`)).toContain('Bediening Band');
});

test('each piece is replaced once, also by two people at once, until its replacement is cancelled', async () => {
  const { id, sizes } = await misfit([smallLine({ quantity: 2 })]);
  const tries = await Promise.allSettled(
    [900, 910, 920].map((hoogte) => adviser(orderReplacement, { ...sizes, answers: { hoogte } })),
  );
  expect(tries.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 200, 409]);
  await adviser(cancelOrder, await newest());
  const job = await fitter(getAssemblyOrder, { id });
  expect(job).toMatchObject({ status: 'measuring_error', hold: null, order_items: [{ replaced: 1 }, { quantity: 1 }] });
  expect((await adviser(orderReplacement, sizes)).replacements).toHaveLength(2);
});

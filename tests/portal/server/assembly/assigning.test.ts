import { beforeAll, expect, test } from 'vitest';
import * as api from '../../../../shared/api/assembly/assembly.ts';
import { listAssemblyForms, saveAssemblyForms } from '../../../../shared/api/assembly/assembly-forms.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { correctSizes, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { cancelOrder, getOrder } from '../../../../shared/api/orders/orders.ts';
import { getQuote, sendQuote } from '../../../../shared/api/quotes/quotes.ts';
import { getSettings } from '../../../../shared/api/settings.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH, SIGNATURE } from '../../../support/closing.ts';
import { CUSTOMER, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { person } from '../main/access/people.ts';
import { order as cartOrder } from '../main/access/records/orders.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let fitter: Client;
let user_id: number;
beforeAll(async () => {
  [adviser, fitter] = await Promise.all([server.as('adviseur'), server.as('monteur')]);
  user_id = server.ids.users.monteur;
});

/** The subjects of the partner's mails about one assembly order. */
async function told(id: number, address = 'monteur@example.com') {
  const { number } = await adviser(api.getAssemblyOrder, { id });
  const mails = (await server.mails()).filter(({ to, subject }) => to === address && subject.includes(number));
  return mails.map(({ subject }) => subject.split(':')[0]);
}

async function otherPartner() {
  const client = await person(server, ['Montagepartner']);
  const user = await server.db.selectFrom('users').select(['id', 'email']).orderBy('id', 'desc').executeTakeFirst();
  await server.db
    .insertInto('assembly_partners')
    .values({ company_id: server.ids.company, user_id: user.id })
    .execute();
  return { client, ...user };
}

test('Akkoord makes one assembly order, however often it is clicked, and none for self-assembly', async () => {
  await acceptedQuote(adviser);
  const quote = await readyQuote(adviser, await withPartner(adviser, user_id, { content: 'Ladder mee' }));
  await Promise.allSettled([1, 2, 3].map(() => adviser(confirmQuote, { id: quote.id, ...BOTH })));
  const { data } = await fitter(api.listAssemblyOrders, {});
  expect(data).toMatchObject([{ status: 'pending', customer: CUSTOMER }]);
  const job = await adviser(api.getAssemblyOrder, data[0]);
  expect(job).toMatchObject({ assembly: { content: 'Ladder mee' }, va: { email: 'adviseur@example.com' } });
  expect(await told(job.id)).toEqual(['Nieuwe montageopdracht']);
  expect(await adviser(getOrder, { id: job.dealer.order_id })).toMatchObject({
    assembly_id: job.id,
    assembly_user: { email: 'monteur@example.com' },
  });

  await adviser(api.saveAssemblyOrder, {
    id: job.id,
    customer: { phone_number: '033 000 00 09' },
    assembly: { images: [] },
  });
  expect(await told(job.id)).toContain('Montageopdracht gewijzigd');
  expect(await adviser(getQuote, quote)).toMatchObject({ customer: CUSTOMER });
  expect((await adviser.fetch(`/storage/${quote.assembly.images[0]}`)).status).toBe(200);
});

test('an order from the cart gets one assembly order, for a partner of the company and a reachable customer', async () => {
  const { id } = await cartOrder({ owner: adviser });
  expect(await adviser(api.getOrderAssembly, { id })).toMatchObject({
    assembly_id: null,
    customer: { last_name: 'Jansen' },
  });
  const input = { id, assembly: { user_id }, customer: CUSTOMER };
  const fieldsOf = async (change) =>
    Object.keys((await refusal(adviser(api.createAssemblyOrder, { ...input, ...change }))).errors);
  expect(await fieldsOf({ assembly: { user_id: server.ids.users.dealer2 } })).toEqual(['assembly.user_id']);
  expect(await fieldsOf({ customer: { ...CUSTOMER, phone_number: '', postcode: '2000' } })).toEqual([
    'customer.postcode',
    'customer.phone_number',
  ]);
  const tries = await Promise.allSettled([1, 2].map(() => adviser(api.createAssemblyOrder, input)));
  expect(tries.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409]);
  expect(await told((await adviser(getOrder, { id })).assembly_id)).toEqual(['Nieuwe montageopdracht']);

  const alone = await acceptedQuote(adviser);
  expect((await adviser(api.getOrderAssembly, { id: alone.order_id })).customer).toMatchObject(CUSTOMER);
});

test('another partner takes over the order and its files, but not the appointment', async () => {
  const { id } = await assemblyOrder(adviser, user_id);
  const other = await otherPartner();
  await fitter(api.planAssembly, { id, planned_date: '2030-01-15' });
  const job = await adviser(api.saveAssemblyOrder, { id, assembly: { user_id: other.id } });
  expect(job).toMatchObject({ status: 'pending', planned_date: null });
  expect(await told(id)).toEqual(['Nieuwe montageopdracht', 'Montageopdracht ingetrokken']);
  expect(await told(id, other.email)).toEqual(['Nieuwe montageopdracht']);
  for (const url of [`/api/assembly/${id}`, `/storage/${job.assembly.images[0]}`])
    expect([(await fitter.fetch(url)).status, (await other.client.fetch(url)).status]).toEqual([404, 200]);
});

test('a partner who has left since the quote was sent does not stop Akkoord; the adviser is told', async () => {
  const gone = await otherPartner();
  const { id } = await readyQuote(adviser, await withPartner(adviser, gone.id));
  await adviser(sendQuote, { id });
  await server.db.deleteFrom('assembly_partners').where('user_id', '=', gone.id).execute();
  const { order_id } = await adviser(confirmQuote, { id, ...BOTH });
  const { assembly_id, assembly_user } = await adviser(getOrder, { id: order_id });
  expect(assembly_user).toBeNull();
  expect(await told(assembly_id, 'adviseur@example.com')).toContain('Kies een montagepartner');
  expect((await gone.client(api.listAssemblyOrders, {})).total).toBe(0);
});

test('corrected sizes show at once, and nothing is fitted before the order is released', async () => {
  const { id, order_id, line_id } = await assemblyOrder(adviser, user_id, { measuring_pending: true });
  expect((await fitter(api.planAssembly, { id, planned_date: '2030-01-15' })).hold).toBe('measuring');
  expect((await refusal(fitter(api.setAssemblyStatus, { id, status: 'installed' }))).status).toBe(409);
  await adviser(correctSizes, { id: order_id, line_id, answers: { breedte: 1840 } });
  await adviser(releaseOrder, { id: order_id });
  const job = await fitter(api.setAssemblyStatus, { id, status: 'installed' });
  expect(job).toMatchObject({ hold: null, order_items: [{ answers: { breedte: 1840 } }] });
  expect(await told(id)).toEqual(['Nieuwe montageopdracht', 'Maten definitief']);
});

test('a cancelled order calls the fitter off', async () => {
  const { id, order_id } = await assemblyOrder(adviser, user_id);
  await fitter(api.planAssembly, { id, planned_date: '2099-01-15' });
  await adviser(cancelOrder, { id: order_id });
  expect(await told(id)).toEqual(['Nieuwe montageopdracht', 'Montageopdracht geannuleerd']);
  expect((await fitter(api.listAssemblyOrders, { upcoming: true })).data.map((row) => row.id)).not.toContain(id);
  expect(await (await fitter.fetch(`/api/assembly/${id}/calendar`)).text()).toContain('STATUS:CANCELLED');
  const all = { id, status: 'installed', planned_date: '2030-01-15', name: 'D', signature: SIGNATURE };
  for (const endpoint of [api.setAssemblyStatus, api.planAssembly, api.handOverAssembly])
    expect((await refusal(fitter(endpoint, all))).status).toBe(409);
});

test('the forms are site settings, and link only to an address', async () => {
  const desk = await server.as('beheer');
  const form = { title: 'Klacht', text: '', link: 'https://example.com/klacht' };
  await desk(saveAssemblyForms, { forms: [{ ...form, title: 'Oud' }, form] });
  await desk(saveAssemblyForms, { forms: [form] });
  for (const link of ['javascript:alert(1)', '//example.com', 'klacht'])
    expect((await refusal(desk(saveAssemblyForms, { forms: [{ ...form, link }] }))).status).toBe(422);
  expect(await fitter(listAssemblyForms, {})).toEqual([form]);
  const settings = Object.fromEntries((await fitter(getSettings, {})).map(({ key, value }) => [key, value]));
  expect(settings.assembly_complaint_form_link_1).toBe(form.link);
});

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { tableNames } from '../../../../portal/server/core/db/tables.ts';
import { sendMail } from '../../../../portal/server/core/mail/send-mail.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import * as assembly from '../../../../shared/api/assembly/assembly.ts';
import { orderReplacement } from '../../../../shared/api/assembly/replacements.ts';
import { newId } from '../../../../shared/api/client.ts';
import {
  confirmQuote,
  getClosing,
  getConfirmationPdf,
  saveSignatures,
} from '../../../../shared/api/closing/closing.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { enterLead, updateLead } from '../../../../shared/api/leads/leads.ts';
import { listDeskOrders, updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { erasePersonalData, exportPersonalData, findPersonalRecords } from '../../../../shared/api/office/privacy.ts';
import { getOrder } from '../../../../shared/api/orders/orders.ts';
import { recordPayment } from '../../../../shared/api/payments/payments.ts';
import * as quotes from '../../../../shared/api/quotes/quotes.ts';
import { type Client, clientOf, refusal } from '../../../support/client.ts';
import { BOTH, SIGNATURE } from '../../../support/closing.ts';
import { pdfText } from '../../../support/pdf.ts';
import { visitorPhoto, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { bytesOf, order } from './scene.ts';

const ADDRESS = {
  street_name: 'Zwaluwsteeg',
  house_number: '71',
  postcode: '9876 ZX',
  place: 'Quaderen',
  country: 'NL',
};
const PERSON = {
  first_name: 'Ÿsolde',
  last_name: "d'Ürquhart",
  email: 'ysq@example.com',
  phone_number: '06 98 76 54 32',
  ...ADDRESS,
};
/** Every free text about her has the word 'geheim' in it. */
const PRIVATE = /ysq@|98 ?76 ?54 ?32|geheim/i;
const NAME_AND_ADDRESS = /solde|rquhart|zwaluw|9876 ?zx|quaderen|betaalnotitie/i;

const server = testServer({ catalogue: smallCatalogue() });
let [desk, adviser]: Client[] = [];
const made = {} as Record<string, number>;
const keyed = () => ({ idempotencyKey: newId() });
const find = async (search) => (await desk(findPersonalRecords, { search })).records;

/** The tables and stored files in which the pattern stands; a PDF is read, and any photo counts. */
async function placesOf(pattern: RegExp) {
  await server.drain();
  const places = [];
  for (const table of await tableNames(server.db)) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(server.db);
    if (pattern.test(JSON.stringify(rows))) places.push(table);
  }
  const root = join(server.services.config.dataDir, 'files');
  for (const path of (await readdir(root, { recursive: true })).filter((name) => name.includes('.')).sort()) {
    if (!path.endsWith('.pdf') || pattern.test(await pdfText(await readFile(join(root, path)))))
      places.push(`${path.split('/')[0]}/`);
  }
  return places;
}

beforeAll(async () => {
  [desk, adviser] = [await server.as('beheer'), await server.as('adviseur')];
  const line = () => smallLine({ reference: 'Kamer geheim', remark: 'Regel geheim' });
  const { ticket, wait_ms } = await clientOf(server.url)(getCheckoutTicket, { shop: 'pk_demo' });
  server.advance(wait_ms);
  const form = { shop: 'pk_demo', ticket, ...PERSON, consent: true, comment: 'Vraag geheim', lines: [line()] };
  const photo = await visitorPhoto(...form.lines);
  const lead = await clientOf(server.url)(requestQuote, { ...form, photo }, keyed());
  await adviser(updateLead, { id: lead.id, note: 'Notitie geheim' });

  const { id } = await adviser(quotes.createQuoteFromLead, { lead: lead.id }, keyed());
  const briefing = { content: 'Sleutel geheim', desired_installation_comment: 'Vakantie geheim' };
  const partner = await withPartner(adviser, server.ids.users.monteur, briefing);
  await adviser(quotes.updateQuote, { id, ...partner, comment: 'Eerste geheim', follow_up_note: 'Bellen geheim' });
  await adviser(quotes.sendQuote, { id, message: 'Bericht geheim' }, keyed());
  await adviser(quotes.updateQuote, { id, comment: 'Tweede geheim' });
  const copy = await adviser(quotes.copyQuote, { id }, keyed());
  await adviser(saveSignatures, { id: copy.id, ...BOTH });
  await adviser(quotes.rejectQuote, { id: copy.id, reason: 'Reden geheim' });
  const { order_id } = await adviser(confirmQuote, { id, ...BOTH }, keyed());
  await adviser(recordPayment, { id, method: 'transfer', amount_cents: 100, note: 'Betaalnotitie' }, keyed());
  const job = (await adviser(assembly.getOrderAssembly, { id: order_id })).assembly_id;
  await adviser(assembly.saveAssemblyOrder, { id: job, comment: 'Hond geheim' }, keyed());
  await adviser(assembly.setAssemblyStatus, { id: job, status: 'measuring_error', comment: 'Kozijn geheim' }, keyed());
  const [{ id: line_id }] = (await adviser(getOrder, { id: order_id })).order_items;
  await adviser(orderReplacement, { id: job, line_id, answers: { breedte: 1900 }, quantity: 1 }, keyed());

  const fields = { customer_name: 'Mevr. Urquhart', comment: 'Order geheim', delivery_address: ADDRESS };
  await order(adviser, fields, [line()]);
  const namesake = await adviser(enterLead, { first_name: 'Piet', last_name: 'Urk', email: 'pysq2@example.com' });
  Object.assign(made, { quote: id, order: order_id, job, namesake: namesake.id });
  await server.drain();
});

test('a search finds her in any spelling, with what is linked to her', async () => {
  const kinds = async (search) => (await find(search)).map(({ kind }) => kind).sort();
  expect(await kinds('URQUHART')).toEqual(['lead', 'order', 'quote', 'quote']);
  expect(await kinds('0698765432')).toEqual(['lead', 'quote', 'quote']);
  expect((await refusal(find('ur'))).status).toBe(422);
});

test('the export holds all that was written about her and her files, and no purchase price', async () => {
  const zip = unzipSync(await bytesOf(desk(exportPersonalData, { records: await find('urquhart') })));
  const texts = [Buffer.from(zip['Persoonsgegevens.json']).toString(), await pdfText(zip['Persoonsgegevens.pdf'])];
  const notes = [
    'Kamer',
    'Regel',
    'Vraag',
    'Notitie',
    'Sleutel',
    'Vakantie',
    'Bellen',
    'Tweede',
    'Reden',
    'Hond',
    'Order',
  ];
  for (const text of texts) {
    for (const part of [
      ...Object.values(PERSON).slice(0, -1),
      ...notes.map((word) => `${word} geheim`),
      'Betaalnotitie',
    ])
      expect(text).toContain(part);
    expect(text).not.toMatch(/492,40|49240|Piet/);
  }
  expect(Object.keys(zip)).toHaveLength(2 + (await server.db.selectFrom('files').selectAll().execute()).length);
});

test('nothing is erased while an order or its assembly is under way', async () => {
  const before = await placesOf(PRIVATE);
  const erase = async () => (await refusal(desk(erasePersonalData, { records: await find('urquhart') }))).message;
  expect(await erase()).toContain('nog niet geleverd');
  for (const { id } of (await desk(listDeskOrders, {})).data)
    await desk(updateDeskOrder, { id, status: 'Gefactureerd' });
  expect(await erase()).toContain('De montage');
  expect(await placesOf(PRIVATE)).toEqual(before);
  expect(before).toEqual(expect.arrayContaining(['outbox', 'idempotency_keys', 'assembly_comments', 'lead/']));
});

test('an erasure leaves only the proof of the sale, in any table or file', async () => {
  const handover = { id: made.job, name: "Ÿsolde d'Ürquhart", remark: 'Kras geheim', signature: SIGNATURE };
  await adviser(assembly.handOverAssembly, handover, keyed());
  await sendMail(server.services, { to: 'pysq2@example.com', subject: 'Voor een ander', blocks: [] });
  const [signed, sale] = [
    await bytesOf(adviser(getConfirmationPdf, { id: made.quote })),
    await adviser(getOrder, { id: made.order }),
  ];

  expect(await desk(erasePersonalData, { records: await find('urquhart') })).toEqual({ retained: 1 });
  const proof = ['quote-pdf/', 'quote-pdf/'];
  expect(await placesOf(PRIVATE)).toEqual(proof);
  expect(await placesOf(NAME_AND_ADDRESS)).toEqual(['closings', 'customers', 'payments', 'quotes', ...proof]);
  expect(await bytesOf(adviser(getConfirmationPdf, { id: made.quote }))).toEqual(signed);
  expect(await adviser(getOrder, { id: made.order })).toMatchObject({
    customer_name: 'Gewist',
    totals: sale.totals,
    delivery_address: sale.delivery_address,
  });
  expect(await adviser(assembly.getAssemblyOrder, { id: made.job })).toMatchObject({ status: 'installed' });

  const year = server.services.now().getFullYear();
  const [kept, ...others] = await find('urquhart');
  expect([kept.retained, others]).toEqual([true, []]);
  expect(Number.parseInt(kept.retain_until, 10) - year).toBeGreaterThanOrEqual(7);
  expect(await find('pysq2@')).toMatchObject([{ id: made.namesake, name: 'Piet Urk' }]);
  expect((await server.mails()).map(({ subject }) => subject)).toContain('Voor een ander');
});

test('the rest goes by itself on the day after the seven years, and the amounts stay', async () => {
  const [{ retain_until }] = await find('urquhart');
  const { total_cents } = await adviser(quotes.getQuote, { id: made.quote });
  server.advance(Date.parse(`${retain_until}T12:00Z`) - server.services.now().getTime());
  await server.runJob('end-retention');
  expect(await placesOf(NAME_AND_ADDRESS)).toContain('quote-pdf/');

  server.advance(DAY);
  await server.runJob('end-retention');
  expect([...(await placesOf(NAME_AND_ADDRESS)), ...(await placesOf(PRIVATE))]).toEqual([]);
  const later = await server.as('adviseur');
  expect(await later(quotes.getQuote, { id: made.quote })).toMatchObject({ customer_name: 'Gewist', total_cents });
  expect((await later(getClosing, { id: made.quote })).evidence.customer_name).toBe('Gewist');
});

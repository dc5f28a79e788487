import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { getAssemblyOrder } from '../../../../shared/api/assembly/assembly.ts';
import { newId } from '../../../../shared/api/client.ts';
import { getClosing } from '../../../../shared/api/closing/closing.ts';
import { correctSizes, getMeasuring, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { adminIntegrations } from '../../../../shared/api/integrations/integrations.ts';
import { fetchOrder, fetchOrderChanges } from '../../../../shared/api/integrations/v1.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { erasePersonalData } from '../../../../shared/api/office/privacy.ts';
import { reviseOrder, tryRevision } from '../../../../shared/api/office/revise.ts';
import { decideOrderPrice, getOrder } from '../../../../shared/api/orders/orders.ts';
import { getQuote } from '../../../../shared/api/quotes/quotes.ts';
import { scanPiece } from '../../../../shared/api/workshop/workshop.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import {
  amounts,
  answerRequest,
  chargedCatalogue,
  paintedLine,
  solarLine,
  yes,
} from '../../../support/charged-catalogue.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { newBearer, startReceiver } from '../../../support/integrations.ts';
import { testServer } from '../../../support/server.ts';
import { smallLine } from '../../../support/small-catalogue.ts';
import { orderOf, piecesIn, scanAll, sized, withMaterials } from '../../../support/workshop.ts';

blankPdfs();
const catalogue = (options = {}, margin = undefined) => withMaterials(chargedCatalogue(options), margin);
const server = testServer({ catalogue: catalogue(), env: { WEBHOOK_PRIVATE_RANGES: '127.0.0.1' } });
let dealer: Client;
let desk: Client;
let erp: Client;
beforeAll(async () => {
  [dealer, desk, erp] = [await server.as('adviseur'), await server.as('beheer'), await newBearer(server, null)];
});
afterEach(() => server.publish(catalogue()));

const revise = ({ id }, changes, options = undefined) =>
  desk(reviseOrder, { id, revision: 0, reason: 'Gebeld door Linde', ...changes }, options);
const withWidth = (line, breedte) => ({ ...line, answers: { ...line.answers, breedte } });
const charge = (cents = 2500) => ({ id: newId(), label: 'Vracht', reason: 'Naar Texel', cents });
const priceLines = async (order) =>
  (await erp(fetchOrder, order)).order_items.map(({ price_lines }) =>
    price_lines?.map(({ kind, cents }) => `${kind} ${cents}`),
  );
const mailsTo = async (who) => (await server.mails()).filter(({ to }) => to === `${who}@example.com`);

test('a revision changes, adds and removes lines, and the dealer, the workshop and the ERP follow', async () => {
  const [kept, narrowed, dropped] = [sized(900), sized(2000, { reference: 'Zolder' }), sized(1500, { quantity: 2 })];
  const order = await orderOf(dealer, [kept, narrowed, dropped]);
  const labels = await piecesIn(desk, order);
  const { cursor } = await erp(fetchOrderChanges, { limit: 100 });
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const hook = await desk(adminIntegrations.createWebhook, { url: receiver.url, events: ['order.revised'] });
  // The book has risen by € 121 for the widest, which is not passed on; and the saw's margin has changed.
  await server.publish(catalogue({ topCents: 111_400 }, 80));

  const changes = {
    lines: [withWidth(narrowed, 1200), sized(1100, { quantity: 2, reference: 'Hal' })],
    removed: [dropped.id],
  };
  const call = [order, { ...changes, charges: [charge()] }, { idempotencyKey: newId() }] as const;
  expect([await revise(...call), await revise(...call)]).toEqual([{ number: 1 }, { number: 1 }]);
  await server.drain();
  await desk(adminIntegrations.removeWebhook, { id: hook.id });
  expect(receiver.got.map(({ body }) => JSON.parse(body).data)).toMatchObject([{ id: order.id, revision: 1 }]);

  const now = await dealer(getOrder, order);
  expect(now.order_items.map(({ purchase_cents }) => purchase_cents)).toEqual([37_190, 49_240, 55_240]);
  expect(now.revisions).toMatchObject([{ before_cents: 184_910, after_cents: 199_410, reason: 'Gebeld door Linde' }]);
  expect(now.totals.subtotal_cents).toBe(199_410);
  expect(now.revisions[0].changes).toMatchObject([
    { kind: 'changed', note: 'Zolder', difference_cents: 0, details: [{ from: '2000 mm', to: '1200 mm' }] },
    { kind: 'removed', difference_cents: -98_480 },
    { kind: 'added', note: 'Hal', difference_cents: 110_480 },
    { kind: 'added', line_id: null, note: 'Naar Texel', difference_cents: 2500 },
  ]);
  const mail = (await mailsTo('adviseur')).at(-1);
  expect(mail).toMatchObject({ subject: expect.stringContaining('revisie 1'), attachments: [{ order_id: order.id }] });
  expect(JSON.stringify(mail)).toContain('Breedte: 2000 mm → 1200 mm');

  const [changed] = (await erp(fetchOrderChanges, { cursor })).data;
  expect(changed.order_items.map(({ materials }) => materials[0].length_mm)).toEqual([837, 1120, 1020]);
  expect((await priceLines(order))[1]).toEqual(['base 111400', 'discount -44560', 'vat -11600', 'agreed -6000']);
  expect(await desk(scanPiece, labels[0])).toMatchObject({ piece: { sizes: '900 × 2000 mm' } });
  expect((await refusal(desk(scanPiece, labels[1]))).message).toContain('revisie 1');
});

test("the catalogue's charges follow the lines, apart from one of the desk with the same name", async () => {
  const line = paintedLine();
  const order = await orderOf(dealer, [line]);
  const before = amounts(await dealer(getOrder, order));
  const own = charge(-1000);
  await revise(order, { charges: [own] });
  expect(amounts(await dealer(getOrder, order))).toEqual([...before, ['Vracht', -1000]]);
  await revise(order, { revision: 1, lines: [{ ...line, quantity: 5 }] });
  const now = await dealer(getOrder, order);
  expect(amounts(now)).toEqual([
    ['Kleurbad (RAL 6009)', 60_000],
    ['Vracht', -1000],
  ]);
  const { changes, before_cents, after_cents } = now.revisions[1];
  expect(changes.reduce((sum, change) => sum + change.difference_cents, before_cents)).toBe(after_cents);
  await revise(order, { revision: 2, removed: [now.charges[1].key, now.charges[0].key] });
  expect(amounts(await dealer(getOrder, order))).toEqual([['Kleurbad (RAL 6009)', 60_000]]);
});

test('the desk prices what is on request in the revision itself, and a price holds for its quantity', async () => {
  const line = solarLine();
  const order = await orderOf(dealer, [line]);
  const { price_request } = await dealer(getOrder, order);
  expect((await refusal(revise(order, { charges: [charge()] }))).message).toContain('nog van de dealer');
  await dealer(decideOrderPrice, { id: order.id, ...yes(await answerRequest(desk, price_request)) });
  await revise(order, { lines: [{ ...line, reference: 'Serre' }] });
  expect(await priceLines(order)).toEqual([['base 150000', 'discount -60000']]);

  const more = { id: order.id, revision: 1, lines: [{ ...line, quantity: 3 }] };
  const { asked, problem } = await desk(tryRevision, more);
  expect([asked.length, (await refusal(revise(order, more))).message]).toEqual([1, problem]);
  const prices = (list_cents) => [{ key: asked[0].key, list_cents }];
  expect((await refusal(revise(order, { ...more, prices: prices(0) }))).status).toBe(422);
  await revise(order, { ...more, prices: prices(140_000) });
  expect(await dealer(getOrder, order)).toMatchObject({
    on_request: false,
    lead_days: 30,
    charges: [],
    total_price: 2520,
  });
  expect(await priceLines(order)).toEqual([['base 140000', 'discount -56000']]);
});

test('what cannot be made, was overtaken or is already being made is refused, and nothing changes', async () => {
  const line = smallLine({ quantity: 2 });
  const order = await orderOf(dealer, [line]);
  const status = async (changes) => (await refusal(revise(order, changes))).status;
  const wrong = [{}, { lines: [withWidth(line, 2500)] }, { removed: [line.id] }, { charges: [charge(-98_480)] }];
  for (const changes of wrong) expect(await status(changes)).toBe(422);
  expect(await status({ charges: [charge()], expected_subtotal_cents: 98_480 })).toBe(409);
  const both = await Promise.allSettled([900, 950].map((width) => revise(order, { lines: [withWidth(line, width)] })));
  expect(both.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409]);

  await scanAll(desk, order, 'made', [1]);
  await desk(updateDeskOrder, { id: order.id, status: 'Klaar voor productie' });
  expect(await status({ revision: 1, charges: [charge()] })).toBe(409);
  expect((await dealer(getOrder, order)).revisions).toHaveLength(1);
});

test("a signed quote and what its customer owes stay, the adviser is warned, and the fitter's job follows", async () => {
  const lines = [smallLine({ quantity: 2, reference: 'Urquhart' })];
  const job = await assemblyOrder(dealer, server.ids.users.monteur, { measuring_pending: true }, lines);
  const order = { id: job.order_id };
  await dealer(correctSizes, { ...order, line_id: job.line_id, answers: { breedte: 1000 }, quantity: 1 });
  const released = await dealer(releaseOrder, order);
  const sale = async () => [await dealer(getQuote, job.quote), await dealer(getClosing, job.quote)];
  const before = await sale();

  const changes = { lines: [withWidth(released.lines[1], 1300), smallLine({ remark: 'Urquhart belt' })] };
  await revise(order, { ...changes, charges: [{ ...charge(), reason: 'Urquhart' }], reason: 'Urquhart belde' });
  expect(await sale()).toEqual(before);
  expect(await dealer(getMeasuring, order)).toEqual({ ...released, revision: 1 });
  expect((await mailsTo('adviseur')).map(({ subject }) => subject)).toContainEqual(expect.stringContaining('wijkt af'));
  const { order_items } = await (await server.as('monteur'))(getAssemblyOrder, job);
  expect(order_items.map(({ answers }) => answers.breedte)).toEqual([2000, 1300, 2000]);
  const told = JSON.stringify((await mailsTo('monteur')).at(-1));
  expect([told.includes('1000 mm → 1300 mm'), /€|Vracht/.test(told)]).toEqual([true, false]);

  await desk(updateDeskOrder, { ...order, status: 'Geannuleerd' });
  await desk(erasePersonalData, { records: [{ kind: 'quote', id: job.quote.id }] });
  expect(JSON.stringify([await dealer(getOrder, order), await dealer(getMeasuring, order)])).not.toContain('Urquhart');
});

test('price lines stay as they were ordered, and the export has a row for each line and charge', async () => {
  const answers = { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'EEN' };
  const remotes = smallLine({ product: 'part', part: { code: 'ZENDER' }, quantity: 3, reference: '' });
  const order = await orderOf(dealer, [smallLine({ answers, quantity: 2 }), remotes, sized(900)]);
  // As the first release stored it.
  await server.db
    .updateTable('order_lines')
    .set({ price_lines: null })
    .where('order_id', '=', order.id)
    .where('position', '=', 2)
    .execute();
  const discount = (points) =>
    server.db
      .updateTable('companies')
      .set({ discount_basis_points: points })
      .where('id', '=', server.ids.company)
      .execute();
  await discount(1000);
  onTestFinished(() => discount(4000));
  await revise(order, { charges: [charge()] });
  expect(await priceLines(order)).toEqual([
    ['base 99300', 'surcharge 7600', 'discount -42760', 'vat -11132'],
    ['base 5000', 'discount -2000'],
    undefined,
  ]);
  const csv = await fetchBytes(desk, `/api/admin/order-line-export?format=csv&search=${order.number}`);
  const rows = csv.toString().trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(';').slice(-8).join(' '))).toEqual([
    '993,00 76,00 -427,60 -111,32 0,00 530,08 1060,16 21',
    '50,00 0,00 -20,00 0,00 0,00 30,00 90,00 21',
    '     371,90 371,90 21',
    '     25,00 25,00 21',
  ]);
  expect(rows[0]).toMatch(new RegExp(`^${order.number};1;.*;Jansen;1;luik;Luik;Keuken;2;2000;2000;`));
});

import { beforeAll, expect, test } from 'vitest';
import { releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { listNotifications } from '../../../../shared/api/content/home.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { cancelOrder, getOrder } from '../../../../shared/api/orders/orders.ts';
import * as api from '../../../../shared/api/workshop/workshop.ts';
import { progressText } from '../../../../shared/orders/progress.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { orderOf, piecesIn, scanAll, sized, withMaterials } from '../../../support/workshop.ts';

blankPdfs();
const server = testServer({ catalogue: withMaterials() });
let dealer: Client;
let desk: Client;
beforeAll(async () => {
  [dealer, desk] = [await server.as('adviseur'), await server.as('beheer')];
});

const three = (fields = {}) => orderOf(dealer, [smallLine({ quantity: 3 })], fields);
const slatOf = async (order) => (await piecesIn(desk, order))[0].materials?.[0].length_mm;
async function seen({ id }) {
  const order = await dealer(getOrder, { id });
  return `${order.status} ${progressText(order)}`.trim();
}

test('materials are those of the day that an order is released, and stay so', async () => {
  const early = await orderOf(dealer, [sized(1200)]);
  const waiting = { id: (await acceptedQuote(dealer, { measuring_pending: true })).order_id };
  const outdated = { id: (await acceptedQuote(dealer, { measuring_pending: true }, [sized(450)])).order_id };
  expect((await piecesIn(desk, early))[0].materials).toMatchObject([
    { label: 'Pantserlat 2000 mm', quantity: 20, length_mm: 1137, part: null },
    { label: 'Wikkelkern', quantity: 1, length_mm: 1109, part: 'AS' },
  ]);
  expect(await slatOf(waiting)).toBeUndefined();

  const next = withMaterials(smallCatalogue(), 80);
  next.products[0].features[0].min = 500;
  await server.publish(next);
  for (const order of [waiting, outdated]) await dealer(releaseOrder, order);
  await desk(updateDeskOrder, { id: early.id, status: 'Bevestigd' });
  expect([await slatOf(early), await slatOf(waiting), await slatOf(outdated)]).toEqual([1137, 1920, 387]);
  await server.publish(withMaterials());
});

test('an order without materials is scanned like any other, and gets them at its next step before production', async () => {
  await server.publish(smallCatalogue());
  const [scanned, confirmed] = [await three(), await three()];
  await server.publish(withMaterials());
  expect(await scanAll(desk, scanned, 'made', [1])).toMatchObject({ piece: { state: 'made', materials: null } });
  await desk(updateDeskOrder, { id: confirmed.id, status: 'Bevestigd' });
  expect(await slatOf(confirmed)).toBe(1937);
});

test('the status follows the scans, and a part delivery has a slip of its own', async () => {
  const order = await three();
  const { id } = order;
  await scanAll(desk, order, 'made', [2]);
  expect(await seen(order)).toBe('In productie 1 van 3 gemaakt');
  expect((await refusal(dealer(cancelOrder, { id }))).status).toBe(409);
  expect(await scanAll(desk, order, 'sent', [1, 2])).toMatchObject({
    was: 'made',
    order: { loose: 2, deliveries: [] },
  });
  expect(await seen(order)).toBe('In productie 2 van 3 verzonden');

  await Promise.all([desk(api.closeDelivery, { id }), desk(api.closeDelivery, { id })]);
  expect(await dealer(api.listDeliveries, { id })).toMatchObject([{ number: 1, count: 2 }]);
  expect(JSON.stringify(await dealer(listNotifications, {})).match(/2 van 3 stuks verzonden/g)).toHaveLength(1);
  expect(await scanAll(desk, order, 'made', [1, 3, 1])).toMatchObject({ was: 'sent', piece: { state: 'sent' } });
  expect(await seen(order)).toBe('Geproduceerd 2 van 3 verzonden');
  await scanAll(desk, order, 'sent', [3, 3, 1]);
  expect(await seen(order)).toBe('Verzonden');
  expect((await dealer(api.listDeliveries, { id })).map(({ count }) => count)).toEqual([2, 1]);
});

test('scans at the same moment all count, and what is picked up waits for that', async () => {
  const order = await three({ delivery_method: 'pickup' });
  const pieces = await piecesIn(desk, order);
  await Promise.all([...pieces, ...pieces].map(({ code }) => desk(api.scanPiece, { code, state: 'sent' })));
  expect(await dealer(getOrder, order)).toMatchObject({ status: 'Afhalen', progress: { made: 3, sent: 3 } });
});

test('a wrong scan is put right, but does not undo a status that was set by hand', async () => {
  const order = await three();
  const correct = (state, piece) => scanAll(desk, order, state, [piece], { seen: 'sent' });
  await scanAll(desk, order, 'sent', [1, 2, 3]);
  await correct('open', 3);
  await correct('open', 3);
  expect((await refusal(scanAll(desk, order, 'open', [2], { seen: 'made' }))).message).toContain("'Verzonden'");
  expect(await seen(order)).toBe('In productie 2 van 3 verzonden');
  await desk(updateDeskOrder, { id: order.id, status: 'Verzonden' });
  expect(await seen(order)).toBe('Verzonden');
  expect(await desk(api.getWork, order)).toMatchObject({ loose: 0, deliveries: [{ number: 1, count: 3 }] });
  expect((await refusal(correct('open', 1))).message).toContain("status 'Verzonden'");
  expect((await piecesIn(desk, order)).map(({ state }) => state)).toEqual(['sent', 'sent', 'sent']);
});

test('a code is read as scanners type it, and one that is wrong or must not be made is refused', async () => {
  const order = await three();
  const { code } = (await piecesIn(desk, order))[1];
  const url = `http://10.0.0.1:3000/stuk/${code}`;
  for (const typed of [` ${code}\r\n`, url, url.toUpperCase(), url.replaceAll('/', '-').replaceAll('-', 'ß')])
    expect(await desk(api.scanPiece, { code: typed })).toMatchObject({ piece: { number: 2, state: 'open' } });
  const status = async (code) => (await refusal(desk(api.scanPiece, { code, state: 'made' }))).status;
  const wrong = ['8712345678906', code.replace('-2-', '-1-'), code.replace('-2-', '-4-'), `9999${code}`];
  expect(await Promise.all(wrong.map(status))).toEqual([422, 409, 409, 404]);
  await dealer(cancelOrder, order);
  expect((await refusal(desk(api.scanPiece, { code, state: 'made' }))).message).toContain('Geannuleerd');
  expect((await desk(api.listWork, { search: order.number })).total).toBe(0);
});

test('the same code leads a dealer to the order and a fitter to the job', async () => {
  const job = await assemblyOrder(dealer, server.ids.users.monteur);
  const [{ code }] = await piecesIn(desk, { id: job.order_id });
  expect(await dealer(api.findPiece, { code })).toEqual({ path: `/mijn-bestellingen?order=${job.order_id}` });
  const fitter = await server.as('monteur');
  expect(await fitter(api.findPiece, { code })).toEqual({ path: `/montageopdracht/${job.id}` });
  expect((await refusal(fitter(api.findPiece, (await piecesIn(desk, await three()))[0]))).status).toBe(404);
});

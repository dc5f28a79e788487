import { beforeAll, expect, test } from 'vitest';
import { getProductionSheet, getProductionSheets, updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { cancelOrder, getOrderPdf } from '../../../../shared/api/orders/orders.ts';
import * as api from '../../../../shared/api/workshop/workshop.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { pdfBoxes, pdfPages, pdfText } from '../../../support/pdf.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { orderOf, piecesIn, scanAll, sized, withMaterials } from '../../../support/workshop.ts';
import { bytesOf } from '../office/scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;
let desk: Client;
const orders = {};
beforeAll(async () => {
  [dealer, desk] = [await server.as('dealer'), await server.as('beheer')];
  orders.old = await orderOf(dealer, [sized(900, { reference: 'Schuur' })]);
  await server.publish(withMaterials());
  const tubes = smallLine({ product: 'part', part: { code: 'AS', length_mm: 1109 }, quantity: 40, reference: '' });
  orders.first = await orderOf(dealer, [sized(1200, { quantity: 2 }), sized(1500, { reference: 'Zolder' }), tubes]);
  orders.second = await orderOf(dealer, [sized(1200)]);
});

test('each piece has a sheet with its code and cut list, and a series of thousands one per line', async () => {
  const { first, old } = orders;
  const pages = await pdfPages(await bytesOf(desk(getProductionSheets, { ids: `${first.id},${old.id}` })));
  const { code } = (await piecesIn(desk, first))[2];
  expect(pages).toHaveLength(5);
  for (const part of ['Stuk 3 van 4', '1500 × 2000 mm Zolder', code, 'Pantserlat 2000 mm 1437 20', 'AS 1409 1'])
    expect(pages[2]).toContain(part);
  expect(pages[3]).toContain('Stalen as · AS 1109 40');
  expect(pages[4]).toContain('geen zaaglijst vastgelegd');

  const series = await orderOf(dealer, [smallLine({ quantity: 9999 })]);
  const [only, ...more] = await pdfPages(await bytesOf(desk(getProductionSheet, series)));
  expect([only, more]).toEqual([expect.stringContaining('Stuk 1–9999 van 9999'), []]);
  expect((await refusal(desk(api.getLabels, { ids: series.id }))).message).toContain('9999 etiketten');
  expect(await pdfText(await bytesOf(desk(api.getLabels, { ids: series.id, from: 9999 })))).toContain('9999 van 9999');
  await dealer(cancelOrder, series);
  expect((await refusal(desk(api.getCutList, { ids: `${first.id},${series.id}` }))).message).toContain(series.number);
});

test('one list adds up equal cuts of several orders, and names what has no cut list', async () => {
  const [old, first, second] = Object.values(orders).map(({ number }) => number);
  const query = {
    ids: Object.values(orders)
      .map(({ id }) => id)
      .join(),
    sort_order: 'asc',
  };
  const csv = await fetchBytes(desk, `${api.getCutList.path}?format=csv&${new URLSearchParams(query)}`);
  expect(csv.toString().trim().split('\r\n')).toEqual([
    'Onderdeel;Artikel;Kleur;Lengte (mm);Breedte (mm);Aantal;Voor stuk',
    `Luik: Pantserlat 2000 mm;;;1437;;20;${first}: 3`,
    `Luik: Pantserlat 2000 mm;;;1137;;60;"${first}: 1–2; ${second}: 1"`,
    `Wikkelkern;AS;;1409;;1;${first}: 3`,
    `Wikkelkern;AS;;1109;;43;"${first}: 1–2, 4; ${second}: 1"`,
    `Zonder zaaglijst: Luik (Schuur) 900 × 2000 mm;;;;;1;${old}: 1`,
  ]);
  const text = await pdfText(await bytesOf(desk(api.getCutList, query)));
  expect(text).toMatch(/Zonder zaaglijst .*Schuur.* 1437 20 .* 1137 60 .* AS 1109 43/);
});

test('a label has all of its piece, and a long text stays within its own place on the sheet', async () => {
  const { id, number } = orders.first;
  const roll = await pdfPages(await bytesOf(desk(api.getLabels, { ids: id, format: '89x36' })));
  const { code } = (await piecesIn(desk, { id }))[2];
  expect(roll).toHaveLength(4);
  expect(roll[2]).toMatch(new RegExp(`^${number} · 3 van 4 .*Linde.* Jansen Zolder Luik 1500 × 2000 mm ${code}$`));

  const line = smallLine({ reference: 'W'.repeat(100), quantity: 3 });
  const long = await orderOf(dealer, [line], { customer_name: 'Wie '.repeat(50) });
  const boxes = await pdfBoxes(await bytesOf(desk(api.getLabels, { ids: long.id, skip: 12 })));
  const mm = (points) => (points * 25.4) / 72;
  const places = boxes.map(({ page, x, y }) => [page, Math.floor((297 - mm(y) - 15.15) / 38.1), mm(x) > 105 ? 1 : 0]);
  expect([...new Set(places.map(String))]).toEqual(['1,6,0', '1,6,1', '2,0,0']);
  expect(Math.max(...boxes.map(({ x, width }) => mm(x + width) % 101.6))).toBeLessThan(72);
  expect(boxes.filter(({ text }) => /(^| )mm$/.test(text.trim()))).toHaveLength(3);
});

test('the confirmation leads from the list price to the net price of each line', async () => {
  const answers = { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'EEN' };
  const { id } = await orderOf(dealer, [smallLine({ answers })]);
  await desk(updateDeskOrder, { id, delivery_date_isp: '2090-03-04' });
  expect(await pdfText(await bytesOf(dealer(getOrderPdf, { id })))).toMatch(
    /Basisprijs € 993,00 Zender € 76,00 Adviesprijs incl. BTW € 1.069,00 Korting 40% € -427,60 .* € -111,32 Netto .* € 530,08 .*Verwachte leverdatum 04-03-2090/,
  );
});

test('a packing slip says what is in it, what came before and what follows, without prices or materials', async () => {
  const { id } = orders.first;
  await scanAll(desk, { id }, 'sent', [2, 3]);
  await desk(api.closeDelivery, { id });
  expect((await refusal(dealer(api.getSlip, { id, number: 2 }))).status).toBe(404);
  await scanAll(desk, { id }, 'sent', [1, 4]);
  const slip = async (number) => pdfText(await bytesOf(dealer(api.getSlip, { id, number })));
  const [part, rest] = [await slip(1), await slip(2)];
  expect(part).toMatch(/deellevering.*2 van 4 stuks.* 2 Luik Keuken .* 3 Luik Zolder 1500 .*Volgt nog.* 1 Luik .* 40 /);
  expect(rest).toMatch(/Eerder geleverd 2 van 4 .* 1 Luik Keuken 1200 × 2000 mm 1 4 Stalen as · AS 1109 mm 40/);
  expect(rest).not.toMatch(/Volgt nog|Zolder/);
  expect(part + rest).not.toMatch(/€|Pantserlat|Wikkelkern/);
});

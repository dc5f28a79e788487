import { beforeAll, expect, test } from 'vitest';
import { batches } from '../../../../portal/server/core/db/values.ts';
import * as api from '../../../../shared/api/office/desk-orders.ts';
import { cancelOrder, getOrder } from '../../../../shared/api/orders/orders.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { pdfPages, pdfText } from '../../../support/pdf.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { bytesOf, order } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
let desk: Client;
let dealer: Client;
let other: Client;
beforeAll(async () => {
  [desk, dealer, other] = await Promise.all(['beheer', 'dealer', 'dealer2'].map((who) => server.as(who)));
});

const numbers = async (query) => (await desk(api.listDeskOrders, query)).data.map(({ number }) => number);
const notifications = async ({ number }) =>
  (await server.db.selectFrom('notifications').select('content').where('content', 'like', `%${number}%`).execute())
    .length;

test("the list and its export hold every dealer's orders, by dealer, status, Dutch day and search", async () => {
  const [first, second] = [await order(dealer, { customer_name: '=Çelik' }), await order(other)];
  const created_at = '2025-06-30T22:30:00.000Z';
  await server.db.updateTable('orders').set({ created_at }).where('id', '=', first.id).execute();
  const { dealer_name } = await desk(api.getDeskOrder, second);

  expect(await numbers({})).toEqual([second.number, first.number]);
  expect(await numbers({ company_id: server.ids.company2 })).toEqual([second.number]);
  expect(await numbers({ search: 'celik' })).toEqual([first.number]);
  expect(await numbers({ search: `${dealer_name} jansen` })).toEqual([second.number]);
  expect(await numbers({ search: 'celik', status: 'Geleverd' })).toEqual([]);
  expect(await numbers({ search: '%' })).toEqual([]);
  expect(await numbers({ date_from: '2025-07-01', date_to: '2025-07-01' })).toEqual([first.number]);
  expect(await numbers({ date_to: '2025-06-30' })).toEqual([]);

  const exported = async (query) => {
    const response = await desk.fetch(
      `${api.exportDeskOrders.path}?${new URLSearchParams({ ...query, format: 'csv' })}`,
    );
    return Buffer.from(await response.arrayBuffer())
      .toString()
      .trimEnd()
      .split('\r\n');
  };
  const [head, ...rows] = await exported({ date_to: '2025-07-01' });
  expect(head).toMatch(/^\ufeffOrdernummer;Orderdatum;Dealer;/);
  expect(rows).toEqual([expect.stringMatching(new RegExp(`^${first.number};01-07-2025;.*;'=Çelik;.*;492,40;`))]);
  expect((await exported({ search: dealer_name })).slice(1)).toEqual([expect.stringContaining(second.number)]);
});

test('status and supplier block change together or not at all, and the dealer hears once', async () => {
  const placed = await order(dealer);
  const { id } = placed;
  const change = {
    id,
    status: 'In productie',
    seen_status: 'Nieuw',
    status_isp: 'Bij de coater',
    order_id_isp: ' P-77 ',
  };
  expect((await desk(api.updateDeskOrder, change)).next_statuses).toContain('Geproduceerd');
  await desk(api.updateDeskOrder, change);
  expect(await notifications(placed)).toBe(1);
  expect(await numbers({ search: 'p-77' })).toEqual([placed.number]);

  await desk(api.updateDeskOrder, { id, delivery_date_isp: '2031-03-04', order_id_isp: null });
  expect(await notifications(placed)).toBe(2);
  expect((await refusal(desk(api.updateDeskOrder, { id, status: 'Nieuw', invoice_number: 'F1' }))).status).toBe(409);
  const stale = await refusal(desk(api.updateDeskOrder, { id, status: 'Geannuleerd', seen_status: 'Nieuw' }));
  expect(stale.message).toContain("intussen de status 'In productie'");
  expect(await dealer(getOrder, { id })).toMatchObject({
    status: 'In productie',
    status_isp: 'Bij de coater',
    order_id_isp: null,
    delivery_date_isp: '2031-03-04',
    invoice_number: null,
  });
});

test('a production sheet has all that is to be made and no price, and there is none for what must not be made', async () => {
  const lines = [smallLine({ quantity: 3, remark: 'Kabel 5 meter' }), smallLine({ reference: 'Zolder' })];
  const [made, next, cancelled] = [
    await order(dealer, { customer_name: 'Werkplaats', comment: 'Spoed' }, lines),
    await order(dealer, { customer_name: 'Werkplaats' }),
    await order(dealer, { customer_name: 'Werkplaats' }),
  ];
  await dealer(cancelOrder, cancelled);

  const text = await pdfText(await bytesOf(desk(api.getProductionSheet, made)));
  for (const part of [`Productiebon ${made.number}`, 'Stuk 3 van 4', '2000 mm', 'Kabel 5 meter', 'Zolder'])
    expect(text).toContain(part);
  expect(text).toMatch(/Nog niet bevestigd.*Spoed.*Stuk 4 van 4 · regel 2/);
  expect(text).not.toContain('€');
  expect((await refusal(desk(api.getProductionSheet, cancelled))).message).toContain('mag niet worden gemaakt');

  const pages = await pdfPages(await bytesOf(desk(api.getProductionSheets, { search: 'werkplaats' })));
  const firsts = pages.flatMap((page) => /^Productiebon (\S+)/.exec(page)?.[1] ?? []);
  expect(firsts).toEqual([next.number, ...Array(4).fill(made.number)]);
  expect((await refusal(desk(api.getProductionSheets, { status: 'Geannuleerd' }))).status).toBe(409);
  expect(await pdfText(await bytesOf(desk(api.getDeskConfirmation, made)))).toContain('Orderbevestiging');
});

test('a line that is longer than a page loses none of its choices', async () => {
  const { id } = await order(dealer);
  const [line] = (await dealer(getOrder, { id })).order_items;
  const summary = Array.from({ length: 120 }, (_, n) => ({ code: `c${n}`, title: 'Keuze', value: `waarde${n}` }));
  const long = JSON.stringify({ ...line, summary, remark: 'Slotwoord' });
  await server.db.updateTable('order_lines').set({ line: long }).where('order_id', '=', id).execute();
  const text = await pdfText(await bytesOf(desk(api.getProductionSheet, { id })));
  expect(text.match(/waarde\d+|Slotwoord/g)).toEqual([...summary.map(({ value }) => value), 'Slotwoord']);
});

test('a search pages and counts alike for few matches and for many', async () => {
  const rows = Array.from({ length: 1100 }, (_, n) => ({
    number: `V-${n}`,
    company_id: server.ids.company,
    status: 'Geleverd',
    customer_name: '',
    comment: '',
    subtotal_cents: n,
    search: n < 1000 ? 'veel weinig' : 'veel',
    created_at: '2020-01-01T00:00:00.000Z',
  }));
  for (const batch of batches(rows)) await server.db.insertInto('orders').values(batch).execute();
  const page = (search) => desk(api.listDeskOrders, { search, sort_by: 'total_price', per_page: 1, page: 2 });
  expect(await page('weinig')).toMatchObject({ total: 1000, data: [{ number: 'V-998' }] });
  expect(await page('veel')).toMatchObject({ total: 1100, data: [{ number: 'V-1098' }] });
  expect((await refusal(desk(api.getProductionSheets, { search: 'veel' }))).message).toContain('ten hoogste 50');
});

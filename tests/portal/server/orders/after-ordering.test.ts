import { beforeEach, describe, expect, test } from 'vitest';
import { readAttachment } from '../../../../portal/server/core/mail/attachments.ts';
import { writeSettings } from '../../../../portal/server/core/settings.ts';
import { changeStatus } from '../../../../portal/server/orders/change-status.ts';
import { setSupplierBlock } from '../../../../portal/server/orders/set-supplier-block.ts';
import { addCartLines, getCart, removeCartLines } from '../../../../shared/api/cart/cart.ts';
import { newId } from '../../../../shared/api/client.ts';
import { getPrice } from '../../../../shared/api/lines/products.ts';
import {
  cancelOrder,
  createOrder,
  duplicateOrder,
  getOrder,
  listOrders,
} from '../../../../shared/api/orders/orders.ts';
import { exampleAnswers } from '../../../../shared/drawing/example.ts';
import { createEngine } from '../../../../shared/engine/engine.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { toPublicProduct } from '../../../../shared/pricing/public-product.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { pdfText } from '../../../support/pdf.ts';
import { demoCatalogue, testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;

beforeEach(async () => {
  dealer ??= await server.as('dealer');
  await server.publish(smallCatalogue());
  await dealer(removeCartLines, {});
});

async function place(fields = {}, drafts = [smallLine()]) {
  const { lines } = await dealer(addCartLines, { lines: drafts });
  return dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'Jansen', ...fields });
}
const move = (id, status) => changeStatus(server.services, null, { id, status, companyId: null });
const mailsAbout = async (number) => (await server.mails()).filter(({ subject }) => subject.includes(number));
const pdfOf = async (id) => pdfText(await fetchBytes(dealer, `/api/order/${id}/pdf`));
const SITE = { street_name: 'Meir', house_number: '1', postcode: 'b-2000', place: 'Antwerpen', country: 'België' };

describe('delivery', () => {
  test.each([
    [{}, { delivery_method: 'delivery', delivery_address: { street_name: 'Lindelaan' } }],
    [{ delivery_address: SITE }, { delivery_address: { postcode: '2000', country: 'BE' } }],
    [
      { delivery_method: 'pickup', delivery_address: SITE },
      { delivery_method: 'pickup', delivery_address: null },
    ],
    [{ preferred_delivery_date: '2099-03-01 00:00:00' }, { preferred_delivery_date: '2099-03-01' }],
  ])('given as %j is stored', async (given, stored) => {
    expect(await dealer(getOrder, await place(given))).toMatchObject(stored);
  });

  test('to a wrong postcode is refused at that field, and the cart stays', async () => {
    const { errors } = await refusal(place({ delivery_address: { ...SITE, country: 'NL' } }));
    expect(errors).toEqual({ 'delivery_address.postcode': ['Vul een geldige postcode in.'] });
    expect((await dealer(getCart, {})).lines).toHaveLength(1);
  });
});

describe('the confirmation', () => {
  test('goes to every Beheerder while the sales desk has no address', async () => {
    await writeSettings(server.services, { contact_email: '' });
    const { number } = await place();
    await writeSettings(server.services, { contact_email: 'binnendienst@example.com' });
    expect((await mailsAbout(number)).map(({ to }) => to)).toEqual(['dealer@example.com', 'beheer@example.com']);
  });

  test('is mailed to the dealer and the sales desk, and is a PDF with the same contents', async () => {
    const order = { customer_name: 'Łukasz Şahin', delivery_address: SITE };
    const { id, number } = await place(order, [smallLine({ remark: 'Kabel <links>', quantity: 2 })]);
    const mails = await mailsAbout(number);
    expect(mails.map(({ to }) => to)).toEqual(['dealer@example.com', 'binnendienst@example.com']);
    expect(mails.map(({ blocks }) => blocks.at(-1).url.replace(/^\w+:\/\/[^/]+/, ''))).toEqual([
      `/mijn-bestellingen?order=${id}`,
      `/beheer/bestellingen?order=${id}`,
    ]);
    const attached = await readAttachment(server.services, mails[0].attachments[0]);
    expect(mails.map(({ attachments }) => attachments[0].name)).toEqual([attached.name, attached.name]);
    const pdfs = [await pdfOf(id), await pdfText(attached.bytes)];
    for (const text of [...mails.map(({ blocks }) => JSON.stringify(blocks)), ...pdfs]) {
      for (const part of [
        number,
        'Łukasz Şahin',
        'Antwerpen',
        'Kabel <links>',
        'Breedte: 2000 mm',
        '984,80',
        '1.191,61',
      ])
        expect(text).toContain(part);
    }
  });
});

describe('a status', () => {
  test('can be cancelled by the dealer until it is confirmed, and both sides are told once', async () => {
    const { id, number } = await place();
    await Promise.all([dealer(cancelOrder, { id }), dealer(cancelOrder, { id })]);
    const { history, cancellable } = await dealer(getOrder, { id });
    expect([history.map(({ status }) => status), cancellable]).toEqual([['Nieuw', 'Geannuleerd'], false]);
    expect((await mailsAbout(number)).filter(({ subject }) => subject.endsWith('geannuleerd'))).toHaveLength(2);
    expect((await refusal(move(id, 'Bevestigd'))).status).toBe(409);
  });

  test.each([
    ['confirmed', (id) => move(id, 'Bevestigd')],
    ['taken in hand by the supplier', (id) => setSupplierBlock(server.services, null, { id, status_isp: 'Gezaagd' })],
  ])('cannot be cancelled by the dealer once %s', async (_, act) => {
    const { id } = await place();
    await act(id);
    expect(await refusal(dealer(cancelOrder, { id }))).toMatchObject({
      status: 409,
      message: expect.stringContaining('al bevestigd'),
    });
  });

  test('has one winner when cancelling races with confirming', async () => {
    const { id } = await place();
    const outcomes = await Promise.allSettled([
      changeStatus(server.services, null, { id, status: 'Geannuleerd', companyId: server.ids.company }),
      move(id, 'Bevestigd'),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test("may skip steps, replaces the supplier's word, notifies the dealer and never leaves delivery", async () => {
    const { id, number } = await place();
    await setSupplierBlock(server.services, null, { id, status_isp: 'Gezaagd', order_id_isp: 'ISP-77' });
    await move(id, 'Geleverd');
    expect((await dealer(listOrders, { search: 'isp-77', status: 'Geleverd' })).data).toMatchObject([
      { id, status_isp: null, order_id_isp: 'ISP-77' },
    ]);
    const news = await server.db.selectFrom('notifications').select('content').orderBy('id', 'desc').executeTakeFirst();
    expect(news.content).toContain(number);
    expect((await refusal(move(id, 'In productie'))).extra.allowed).toEqual(['Gefactureerd']);
  });
});

describe('a duplicate', () => {
  const remote = () => ({ id: newId(), product: 'part', part: { code: 'ZENDER' }, quantity: 2 });

  test('is priced afresh, merges its parts, and happens once per key', async () => {
    const { id } = await place({}, [smallLine(), remote()]);
    await server.publish(smallCatalogue(121_000));
    await dealer(addCartLines, { lines: [remote()] });
    await dealer(duplicateOrder, { id }, { idempotencyKey: 'copy' });
    const { lines } = await dealer(duplicateOrder, { id }, { idempotencyKey: 'copy' });
    expect(lines).toMatchObject([{ quantity: 4 }, { purchase_cents: 60_000, reference: 'Keuken' }]);
    expect(lines[1].notice).toMatch(/492,40.*600,00/);
  });

  test('keeps a line whose option was withdrawn, marked and without a price', async () => {
    const { id } = await place();
    const next = smallCatalogue();
    next.products[0].features[2].options[0].code = 'STANG';
    await server.publish(next);
    const { lines } = await dealer(duplicateOrder, { id });
    expect(lines).toMatchObject([
      { makeable: false, purchase_cents: null, notice: expect.stringContaining('Bediening') },
    ]);
    expect((await refusal(dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'X' }))).status).toBe(
      422,
    );
  });

  test('of an imported order is refused', async () => {
    const { id } = await place();
    await server.db.updateTable('orders').set({ imported: 1 }).where('id', '=', id).execute();
    expect((await refusal(dealer(duplicateOrder, { id }))).status).toBe(409);
  });
});

describe('the list', () => {
  test('sorts names whatever their case, and exports all pages of the same query', async () => {
    for (const customer_name of ['Zwart', '=1+1', 'de Vries', 'Éen']) await place({ customer_name, comment: 'Blok Q' });
    const query = { search: 'blok q', sort_by: 'customer_name', sort_order: 'asc', per_page: '3' };
    const page = await dealer(listOrders, query);
    expect(page).toMatchObject({ total: 4, last_page: 2 });
    expect(page.data.map(({ customer_name }) => customer_name)).toEqual(['=1+1', 'de Vries', 'Éen']);

    const path = `/api/order-export?${new URLSearchParams({ ...query, format: 'csv' })}`;
    const rows = (await (await dealer.fetch(path)).text()).trim().split('\r\n');
    expect(rows.map((row) => row.split(';')[3])).toEqual(['Klantnaam', "'=1+1", 'de Vries', 'Éen', 'Zwart']);
    expect(rows[1]).toMatch(/492,40;103,40;595,80$/);
    expect(await (await (await server.as('dealer2')).fetch(path)).text()).not.toContain('Zwart');
  });
});

describe('VAT, in the API and the PDF', () => {
  /** A catalogue without VAT whose product costs `euros`, whatever the discount. */
  async function sellAt(euros: string) {
    const catalogue = smallCatalogue();
    Object.assign(catalogue.products[0], {
      prices_include_vat: false,
      price: [{ label: 'Vast', amount: euros, net: true }],
    });
    await server.publish(catalogue);
  }
  const times = (count) => Array.from({ length: count }, () => smallLine());

  test('is € 1.051,05 on 50 lines of € 100,10', async () => {
    await sellAt('100.10');
    const { id } = await place({}, times(50));
    expect((await dealer(getOrder, { id })).totals.vat_cents).toBe(105_105);
    expect(await pdfOf(id)).toContain('BTW 21% € 1.051,05');
  });

  test('makes 10 × € 100,02 come to € 1.210,24, as one line and as ten', async () => {
    await sellAt('100.02');
    for (const lines of [[smallLine({ quantity: 10 })], times(10)]) {
      const { id } = await place({}, lines);
      expect((await dealer(getOrder, { id })).totals.total_cents).toBe(121_024);
      expect(await pdfOf(id)).toContain('€ 1.210,24');
    }
  });
});

test('with each kind of surcharge, the summary, cart, order and PDF agree', async () => {
  const catalogue = await demoCatalogue();
  await server.publish(catalogue);
  const kinds = new Set();
  const [drafts, shown] = [[], []];
  for (const product of catalogue.products) {
    const engine = createEngine(toPublicProduct(product, catalogue));
    for (let seed = 0; seed < 25; seed++) {
      const answers = exampleAnswers(engine, seed);
      const data = Object.entries(answers).map(([feature_code, num_value]) => ({ feature_code, num_value }));
      const { prices, breakdown } = await dealer(getPrice, { product_isp_code: product.isp_code, data });
      const known = kinds.size;
      for (const rule of product.price.filter(({ label }) => breakdown.lines.some((line) => line.label === label)))
        for (const kind of ['columns', 'column', 'amount', 'percent', 'net']) if (kind in rule) kinds.add(kind);
      if (kinds.size === known) continue;
      drafts.push(smallLine({ product: product.slug, answers, expected_cents: prices.purchase_cents }));
      shown.push(prices.purchase_cents);
    }
  }
  expect(kinds.size).toBe(5);
  const { id } = await place({}, drafts);
  expect((await dealer(getOrder, { id })).order_items.map((line) => line.purchase_cents)).toEqual(shown);
  const pdf = await pdfOf(id);
  for (const cents of shown) expect(pdf).toContain(formatEuro(cents).replace(/\s/, ' '));
});

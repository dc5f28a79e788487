import { beforeEach, describe, expect, test } from 'vitest';
import { addCartLines, changeCartLines, getCart, removeCartLines } from '../../../../shared/api/cart/cart.ts';
import { getPrice } from '../../../../shared/api/lines/products.ts';
import { createOrder, getOrder, listOrders } from '../../../../shared/api/orders/orders.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

blankPdfs();

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;

beforeEach(async () => {
  dealer ??= await server.as('dealer');
  await server.publish(smallCatalogue());
  await dealer(removeCartLines, {});
});

async function orderFor(...drafts) {
  const { lines } = await dealer(addCartLines, { lines: drafts });
  return { items: lines.map(toOrderItem), customer_name: 'Şahin 50% a+b' };
}
const orderCount = async () => (await dealer(listOrders, {})).total;

describe('a price', () => {
  const ask = (breedte) =>
    dealer(getPrice, {
      product_isp_code: 'LUIK',
      data: [
        { feature_code: 'Breedte', num_value: breedte },
        { feature_code: 'hoogte', num_value: '2000' },
        { feature_code: 'bediening', option_code: 'BAND' },
        { feature_code: 'zender', option_code: 'NVT' },
      ],
    });

  test('is the book price less the discount and the VAT', async () => {
    expect((await ask(2000)).prices).toEqual({
      consumer_vat_percent: 21,
      sales_unit_price_incl_discount: 492.4,
      sales_unit_price_incl_vat_incl_discount: 993,
      purchase_cents: 49240,
      consumer_cents: 99300,
    });
  });

  test.each([399, 2001])('is refused for a width of %i, with the range', async (width) => {
    const error = await refusal(ask(width));
    expect(error.status).toBe(422);
    expect(error.errors.breedte[0]).toContain('Vul a.u.b. een getal in tussen 400 en 2000');
  });
});

describe('an order', () => {
  test('freezes its lines, empties the cart, and is found by its own company only', async () => {
    const { id } = await dealer(createOrder, { ...(await orderFor(smallLine({ quantity: 2 }))), totalPrice: 984.8 });
    await server.publish(smallCatalogue(120_000));

    const order = await dealer(getOrder, { id });
    expect(order.totals).toMatchObject({ subtotal_cents: 98480, vat_cents: 20681, total_cents: 119161 });
    expect(order.order_items).toMatchObject([{ purchase_cents: 49240, consumer_cents: 99300, title: 'Luik' }]);
    expect((await dealer(getCart, {})).lines).toEqual([]);
    for (const search of ['SAHIN', '50%', 'a+b', 'keuken'])
      expect((await dealer(listOrders, { search })).data[0].id).toBe(id);
    expect((await dealer(listOrders, { search: '_' })).total).toBe(0);
    expect((await refusal((await server.as('dealer2'))(getOrder, { id }))).status).toBe(404);
  });

  test('is made once when one key is sent twenty times at once', async () => {
    const [before, order] = [await orderCount(), await orderFor(smallLine())];
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => dealer(createOrder, order, { idempotencyKey: 'one' })),
    );
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await orderCount()).toBe(before + 1);
  });

  test('cannot be sent again from another tab, nor its lines put back', async () => {
    const draft = smallLine();
    const order = await orderFor(draft);
    const outcomes = await Promise.allSettled([dealer(createOrder, order), dealer(createOrder, order)]);
    expect(outcomes.map((outcome) => outcome.reason?.status ?? 200).sort()).toEqual([200, 409]);
    expect((await refusal(dealer(addCartLines, { lines: [draft] }))).status).toBe(409);
  });

  test('says that the rest is not ordered when another device has ordered a part', async () => {
    const order = await orderFor(smallLine(), smallLine());
    await dealer(createOrder, { ...order, items: order.items.slice(0, 1) });
    expect((await refusal(dealer(createOrder, order))).message).toContain('is nog niet besteld');
  });

  test('is refused when another tab has corrected the size', async () => {
    const draft = smallLine();
    const order = await orderFor(draft);
    await dealer(changeCartLines, { lines: [{ id: draft.id, answers: { ...draft.answers, breedte: 1990 } }] });
    expect((await refusal(dealer(createOrder, order))).status).toBe(409);
  });

  test.each([
    ['a lower price', { price: 1 }, 409],
    ['an unknown product', { product_type: 'constructor' }, 422],
    ['missing answers', { options: [] }, 422],
    ['no quantity', { quantity: 0 }, 422],
  ])('with %s stores nothing and keeps the cart', async (_, tampering, status) => {
    const [before, order] = [await orderCount(), await orderFor(smallLine())];
    const tampered = { ...order, items: [{ ...order.items[0], ...tampering }] };
    expect((await refusal(dealer(createOrder, tampered))).status).toBe(status);
    expect(await orderCount()).toBe(before);
    expect((await dealer(getCart, {})).lines).toHaveLength(1);
  });

  test('at an outdated price answers the current one, and the same key can confirm it', async () => {
    const order = await orderFor(smallLine());
    await server.publish(smallCatalogue(121_000));
    const error = await refusal(dealer(createOrder, order, { idempotencyKey: 'again' }));
    expect(error.body.lines).toEqual([{ id: order.items[0].id, purchase_cents: 60000 }]);
    const confirmed = { ...order, items: [{ ...order.items[0], price: 600 }] };
    const { id } = await dealer(createOrder, confirmed, { idempotencyKey: 'again' });
    expect((await dealer(getOrder, { id })).total_price).toBe(600);
  });
});

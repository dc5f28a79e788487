import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { getAssemblyOrder, setAssemblyStatus } from '../../../../shared/api/assembly/assembly.ts';
import { orderReplacement, tryReplacement } from '../../../../shared/api/assembly/replacements.ts';
import { addCartLines, changeCartLines, removeCartLines } from '../../../../shared/api/cart/cart.ts';
import { newId } from '../../../../shared/api/client.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { acceptAtHome, getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { correctSizes, releaseOrder, trySizes } from '../../../../shared/api/closing/measuring.ts';
import { fetchOrder, postOrder } from '../../../../shared/api/integrations/v1.ts';
import { priceKioskLines } from '../../../../shared/api/kiosk/kiosk.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead } from '../../../../shared/api/leads/leads.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { getTurnover } from '../../../../shared/api/office/oversight.ts';
import { createOrder, getOrder, listOrders } from '../../../../shared/api/orders/orders.ts';
import { getLedger } from '../../../../shared/api/payments/payments.ts';
import { listPoints } from '../../../../shared/api/points/points.ts';
import { changeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import {
  createQuoteFromLead,
  getQuote,
  listQuotes,
  sendQuote,
  updateQuote,
} from '../../../../shared/api/quotes/quotes.ts';
import { priceShopLines } from '../../../../shared/api/shops/embed.ts';
import { orderCart } from '../../../../shared/stores/order.ts';
import { createPortalStores } from '../../../../shared/stores/portal.ts';
import { addDays, dayOf, formatDate } from '../../../../shared/text/dates.ts';
import { addWorkingDays } from '../../../../shared/text/working-days.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { amounts, chargedCatalogue, paintedLine } from '../../../support/charged-catalogue.ts';
import { type Client, clientOf, fetchBytes, refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH, SIGNATURE } from '../../../support/closing.ts';
import { newBearer } from '../../../support/integrations.ts';
import { memoryStorage } from '../../../support/network.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, quotePdf, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';

const server = testServer({ catalogue: chargedCatalogue() });
const [BATH, TOP_UP] = ['Kleurbad (RAL 6009)', 'Aanvulling (RAL 6009)'];
/** Of one painted shutter. */
const BOUGHT = [
  [BATH, 12_000],
  [TOP_UP, 12_000],
  ['Vracht', 4500],
];
const SOLD = [
  [BATH, 24_200],
  [TOP_UP, 14_520],
];
const named = { customer_name: 'Jansen' };
let adviser: Client;
let desk: Client;
let site: Client;

beforeAll(async () => {
  [adviser, desk, site] = [await server.as('adviseur'), await server.as('beheer'), clientOf(server.url)];
});
beforeEach(() => adviser(removeCartLines, {}));

const priceOnSite = (...lines) => site(priceShopLines, { shop: 'pk_demo', lines });
const order = async (lines, more = {}) => adviser(getOrder, await adviser(createOrder, { ...named, lines, ...more }));
const mailText = async () => JSON.stringify(await server.mails()).replaceAll('\u00a0', ' ');

async function askOnSite(lines, more = {}) {
  const { ticket, wait_ms } = await site(getCheckoutTicket, { shop: 'pk_demo' });
  server.advance(wait_ms);
  return site(requestQuote, {
    shop: 'pk_demo',
    ...CUSTOMER,
    email: `${newId()}@example.com`,
    consent: true,
    ticket,
    lines,
    ...more,
  });
}

async function publish(options) {
  await server.publish(chargedCatalogue(options));
  onTestFinished(async () => void (await server.publish(chargedCatalogue())));
}

test("the same charges go from a website's cart through a signed quote to the order", async () => {
  const lines = [paintedLine({ quantity: 3 })];
  const sold = [
    [BATH, 72_600],
    [TOP_UP, 4840],
  ];
  const total_cents = 3 * 99_300 + 72_600 + 4840;
  const cart = await priceOnSite(...lines);
  expect(amounts(cart, 'consumer_cents')).toEqual(sold);
  expect(cart).toMatchObject({ charges: [{}, { reason: 'Nog 4 m² tot het minimum' }], totals: { total_cents } });

  const lead = await adviser(getLead, await askOnSite(lines, { expected_total_cents: total_cents }));
  expect([amounts(lead, 'consumer_cents'), lead.total_cents]).toEqual([sold, total_cents]);
  const { id } = await adviser(createQuoteFromLead, { lead: lead.id });
  await adviser(updateQuote, { id, self_assembly: true });
  expect((await adviser(listQuotes, {})).data[0]).toMatchObject({ id, total_cents });
  await adviser(sendQuote, { id });
  const [, token] = /uw-offerte\/([^"]+)/.exec(await mailText());

  // What was sent is what is signed and ordered.
  await publish({ bath: 75 });
  const signed = await site(acceptAtHome, { token, name: 'D. Şahin', signature: SIGNATURE });
  expect([amounts(signed, 'consumer_cents'), signed.totals.total_cents]).toEqual([sold, total_cents]);
  expect(await adviser(getLedger, { id })).toMatchObject({ balance_cents: total_cents });
  const placed = await adviser(getOrder, (await adviser(listOrders, {})).data[0]);
  expect(amounts(placed, 'consumer_cents')).toEqual([...sold, ['Vracht', null]]);
  expect(amounts(placed)).toEqual([
    [BATH, 36_000],
    [TOP_UP, 4000],
    ['Vracht', 4500],
  ]);
  expect(placed.totals.subtotal_cents).toBe(3 * 49_240 + 44_500);

  const papers = [
    await fetchBytes(adviser, `/api/leads/${lead.id}/pdf`),
    await quotePdf(adviser, id),
    await fetchBytes(site, `/api/customer-quote/${token}/pdf`),
  ];
  for (const text of await Promise.all(papers.map(pdfText))) {
    for (const part of [
      BATH,
      '€ 726,00',
      'Nog 4 m² tot het minimum',
      '€ 3.753,40',
      'buiten de garantie',
      '25 werkdagen',
    ])
      expect(text).toContain(part);
    expect(text).not.toContain('Vracht');
  }
  const toConsumer = (await server.mails()).filter(({ to }) => to === lead.email);
  expect(toConsumer).toHaveLength(3);
  for (const mail of toConsumer) expect(JSON.stringify(mail)).toMatch(/Kleurbad.*726,00/);
  const seen = [
    cart,
    lead,
    toConsumer,
    await site(getCustomerQuote, { token }),
    await adviser(priceKioskLines, { lines }),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/Vracht|purchase_cents/);
  expect(await pdfText(await fetchBytes(adviser, `/api/order/${placed.id}/pdf`))).toMatch(
    /Kleurbad.*360,00.*Vracht.*45,00.*1.922,20/,
  );
});

describe('on a website', () => {
  test('ten as one line cost what ten lines cost, and each colour has its own charges', async () => {
    const ten = Array.from({ length: 10 }, () => paintedLine());
    const [one, many] = [await priceOnSite(paintedLine({ quantity: 10 })), await priceOnSite(...ten)];
    expect([amounts(one, 'consumer_cents'), one.totals]).toEqual([[[BATH, 193_600]], many.totals]);
    const mixed = await priceOnSite(...ten, paintedLine({}, { kleur: 'RAL-KLEUR:3005' }));
    expect(amounts(mixed, 'consumer_cents')).toEqual([
      [BATH, 193_600],
      ['Kleurbad (RAL 3005)', 24_200],
      ['Aanvulling (RAL 3005)', 14_520],
    ]);
  });

  test('a request at another total is refused with the right one', async () => {
    const { status, body } = await refusal(askOnSite([paintedLine()], { expected_total_cents: 99_300 }));
    expect([status, body.total_cents, amounts(body, 'consumer_cents')]).toEqual([409, 138_020, SOLD]);
  });

  test('hidden prices hide those of charges, also from a refusal and the PDF', async () => {
    await server.db.updateTable('shops').set({ show_prices: 0 }).execute();
    onTestFinished(async () => void (await server.db.updateTable('shops').set({ show_prices: 1 }).execute()));
    const cart = await priceOnSite(paintedLine());
    expect([amounts(cart, 'consumer_cents'), cart.totals]).toEqual([
      [
        [BATH, null],
        [TOP_UP, null],
      ],
      null,
    ]);
    const { id } = await askOnSite([paintedLine()], { expected_total_cents: 1 });
    expect(await pdfText(await fetchBytes(adviser, `/api/leads/${id}/pdf`))).not.toContain('€');
  });
});

describe("a dealer's order", () => {
  async function openCart() {
    const stores = createPortalStores(adviser, memoryStorage());
    await stores.cart.add([paintedLine()]);
    return stores;
  }

  test('follows its lines and its way of delivery, and is placed as shown', async () => {
    const { cart, setPickup } = await openCart();
    expect([amounts(cart.$state.get()), cart.totals().subtotal_cents]).toEqual([BOUGHT, 77_740]);
    await setPickup(true);
    await cart.change([{ id: cart.$state.get().lines[0].id, quantity: 4 }]);
    expect(amounts(cart.$state.get())).toEqual([[BATH, 48_000]]);
    expect((await refusal(orderCart(adviser, cart, named, newId()))).status).toBe(409);
    const placed = await orderCart(adviser, cart, { ...named, delivery_method: 'pickup' }, newId());
    expect((await adviser(getOrder, placed)).totals.subtotal_cents).toBe(4 * 49_240 + 48_000);
  });

  test('is not placed with charges that the screen did not show yet', async () => {
    const { cart } = await openCart();
    cart.typeQuantity(cart.$state.get().lines[0].id, '2');
    expect((await refusal(orderCart(adviser, cart, named, newId()))).message).toMatch(/bijkomende kosten/);
    await publish({ bath: 75 });
    expect((await refusal(orderCart(adviser, cart, named, newId()))).status).toBe(409);
    expect(amounts(cart.$state.get())[0]).toEqual([BATH, 36_000]);
  });

  test('takes a totalPrice with or without the charges, and gets them either way', async () => {
    const [{ id: _, ...item }] = (await adviser(addCartLines, { lines: [paintedLine()] })).lines.map(toOrderItem);
    for (const totalPrice of [492.4, 777.4])
      expect((await order(undefined, { items: [item], totalPrice })).total_price).toBe(777.4);
    expect((await refusal(order(undefined, { items: [item], totalPrice: 500 }))).status).toBe(409);
  });

  test('is refused when the book has no price for its lines together', async () => {
    const { lines } = await adviser(addCartLines, { lines: [paintedLine()] });
    const cart = await adviser(changeCartLines, { lines: [{ id: lines[0].id, quantity: 250 }] });
    expect(cart.charges).toMatchObject([{ status: 'unavailable', purchase_cents: null }]);
    expect((await refusal(order(cart.lines))).message).toMatch(/^Kleurbad.*geen prijs bekend/);
    const quote = await readyQuote(adviser, {}, cart.lines);
    expect((await refusal(adviser(sendQuote, quote))).errors).toHaveProperty('charges');
  });

  test('keeps them, and they count in the API, the mail, the export, turnover and points', async () => {
    const turnover = async () => (await desk(getTurnover, {})).products.reduce((sum, { cents }) => sum + cents, 0);
    const before = await turnover();
    const erp = await newBearer(server, server.ids.company);
    const posted = { ...named, lines: [paintedLine()] };
    expect((await refusal(erp(postOrder, { ...posted, expected_subtotal_cents: 49_240 }))).body).toMatchObject({
      subtotal_cents: 77_740,
    });
    const { id, number } = await erp(postOrder, { ...posted, expected_subtotal_cents: 77_740 });
    await publish({ bath: 75 });
    expect(amounts(await erp(fetchOrder, { id }))).toEqual(BOUGHT);
    expect(await mailText()).toMatch(new RegExp(`${number}.*Nog 12 m² tot het minimum","€ 120,00.*€ 777,40`));
    const sheet = `${await fetchBytes(adviser, `/api/order-export?format=csv&search=${number}`)}`;
    expect(sheet).toMatch(/777,40.*285,00.*Kleurbad \(RAL 6009\): €.120,00; /);
    expect((await turnover()) - before).toBe(77_740);
    await desk(updateDeskOrder, { id, status: 'Geleverd' });
    const { data, points_per_100_euro } = await adviser(listPoints, {});
    expect(data[0].points).toBe(Math.floor(7.774 * points_per_100_euro));
  });

  test('says when the wished day cannot be met', async () => {
    const today = dayOf(server.services.now());
    const earliest = addWorkingDays(today, 25);
    const late = await order([paintedLine()], { preferred_delivery_date: addDays(earliest, -1) });
    expect(late).toMatchObject({ lead_days: 25, earliest_delivery_date: earliest });
    const warning = `de levertijd is 25 werkdagen, dus op zijn vroegst ${formatDate(earliest)}`;
    const paper = async ({ id }) => pdfText(await fetchBytes(adviser, `/api/order/${id}/pdf`));
    expect(await paper(late)).toContain(warning);
    expect(await mailText()).toContain(warning);
    expect(await paper(await order([paintedLine()], { preferred_delivery_date: earliest }))).not.toContain(
      'niet haalbaar',
    );
  });
});

describe('a quote', () => {
  test('follows the catalogue as a concept, and is not signed at charges that were not shown', async () => {
    const quote = await readyQuote(adviser, { discount: { basis_points: 1000 } }, [paintedLine()]);
    expect([amounts(quote), quote.total_cents]).toEqual([BOUGHT, 124_218]);
    await publish({ bath: 75 });
    const { id, fingerprint } = quote;
    expect((await refusal(adviser(confirmQuote, { id, fingerprint, ...BOTH }))).status).toBe(409);
    await server.drain();
    expect((await adviser(listQuotes, {})).data[0]).toMatchObject({ id, total_cents: 135_108 });
  });

  test('keeps them while it is sent, until a line changes', async () => {
    const { id, order_items } = await readyQuote(adviser, {}, [paintedLine()]);
    await adviser(sendQuote, { id });
    await publish({ bath: 75 });
    await adviser(updateQuote, { id, follow_up_note: 'Bellen' });
    expect(await adviser(getQuote, { id })).toMatchObject({ status: 'Verstuurd', total_cents: 138_020 });
    const revised = await adviser(changeQuoteLines, { id, lines: [{ id: order_items[0].id, quantity: 4 }] });
    expect([revised.status, amounts(revised)[0]]).toEqual(['Concept', [BATH, 72_000]]);
  });
});

describe('after signing', () => {
  async function measuring(quantity: number) {
    const quote = await acceptedQuote(adviser, { measuring_pending: true }, [paintedLine({ quantity })]);
    return { quote, sized: { id: quote.order_id, line_id: quote.order_items[0].id } };
  }

  test('a size correction brings a charge and takes it away again', async () => {
    const { quote, sized } = await measuring(4);
    const smaller = { ...sized, answers: { hoogte: 1500 } };
    const changes = [
      { label: BATH, reason: expect.any(String), difference_cents: -24_200 },
      { label: TOP_UP, reason: 'Nog 4 m² tot het minimum', difference_cents: 4840 },
    ];
    expect((await adviser(trySizes, smaller)).charge_changes).toEqual(changes);
    const corrected = await adviser(correctSizes, smaller);
    expect(corrected).toMatchObject({ charge_changes: changes, customer: { now_cents: quote.total_cents - 19_360 } });
    expect((await adviser(getLedger, quote)).total_cents).toBe(quote.total_cents - 19_360);
    const back = await adviser(correctSizes, { ...sized, answers: { hoogte: 2000 } });
    expect([back.charge_changes, back.charges]).toEqual([[], quote.charges]);
  });

  test('a price rise since is not passed on, and the customer hears what moved', async () => {
    const { sized } = await measuring(2);
    await publish({ bath: 75 });
    // One square metre less: the signed € 400, less the € 75 that it costs today.
    const { version } = await adviser(correctSizes, { ...sized, answers: { hoogte: 1500 }, quantity: 1 });
    await adviser(releaseOrder, { id: sized.id, version });
    const released = await adviser(getOrder, sized);
    expect(amounts(released)).toEqual([
      [BATH, 19_500],
      [TOP_UP, 9000],
      ['Vracht', 4500],
    ]);
    expect(released.totals.subtotal_cents).toBe(2 * 49_240 + 33_000);
    expect(JSON.stringify((await server.mails()).at(-1))).toMatch(/Waarvan: Aanvulling.*12,10/);
  });

  test('a replacement bears charges of its own, and the fitter sees none', async () => {
    const fitter = await server.as('monteur');
    const { id, line_id } = await assemblyOrder(adviser, server.ids.users.monteur, {}, [paintedLine({ quantity: 10 })]);
    await fitter(setAssemblyStatus, { id, status: 'measuring_error', line_ids: [line_id], comment: 'Te hoog' });
    const sizes = { id, line_id, answers: { hoogte: 1500 }, quantity: 1 };
    const trial = (await adviser(tryReplacement, sizes)).order;
    expect(amounts(trial)).toEqual([
      [BATH, 9000],
      [TOP_UP, 13_000],
      ['Vracht', 4500],
    ]);
    expect((await refusal(adviser(orderReplacement, { ...sizes, expected_subtotal_cents: 49_240 }))).status).toBe(409);
    await adviser(orderReplacement, { ...sizes, expected_subtotal_cents: trial.totals.subtotal_cents });
    expect((await adviser(listOrders, {})).data[0].totals.subtotal_cents).toBe(49_240 + 26_500);
    const job = await fitter(getAssemblyOrder, { id });
    expect(job.order_items[0].advice).toEqual(['Zo breed valt het buiten de garantie.']);
    expect(JSON.stringify(job)).not.toMatch(/Kleurbad|Vracht|_cents/);
  });
});

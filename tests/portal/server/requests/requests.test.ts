import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createAssemblyOrder } from '../../../../shared/api/assembly/assembly.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { correctSizes, getMeasuring, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { adminIntegrations } from '../../../../shared/api/integrations/integrations.ts';
import { fetchOrder, fetchOrderChanges, fetchOrders, patchOrder } from '../../../../shared/api/integrations/v1.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead } from '../../../../shared/api/leads/leads.ts';
import { getPrice } from '../../../../shared/api/lines/products.ts';
import { getProductionSheet, updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { getTurnover, getWorkload } from '../../../../shared/api/office/oversight.ts';
import {
  askOrderPrice,
  cancelOrder,
  createOrder,
  decideOrderPrice,
  duplicateOrder,
  getOrder,
} from '../../../../shared/api/orders/orders.ts';
import { getLedger } from '../../../../shared/api/payments/payments.ts';
import { addQuoteLines, changeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import {
  askQuotePrice,
  copyQuote,
  decideQuotePrice,
  deleteQuote,
  getQuote,
  getTimeline,
  listQuotes,
  rejectQuote,
  sendQuote,
} from '../../../../shared/api/quotes/quotes.ts';
import {
  getPriceRequest,
  listPriceRequests,
  offerPrice,
  refusePrice,
} from '../../../../shared/api/requests/requests.ts';
import { priceShopLines } from '../../../../shared/api/shops/embed.ts';
import { portalPrices } from '../../../../shared/stores/portal.ts';
import {
  amounts,
  answerRequest,
  chargedCatalogue,
  paintedLine,
  solarLine,
  yes,
} from '../../../support/charged-catalogue.ts';
import { type Client, clientOf, fetchBytes, refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH } from '../../../support/closing.ts';
import { newBearer, startReceiver } from '../../../support/integrations.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, quotePdf, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: chargedCatalogue() });
let adviser: Client;
let desk: Client;

beforeAll(async () => {
  [adviser, desk] = [await server.as('adviseur'), await server.as('beheer')];
});

const order = async (lines, more = {}) =>
  adviser(getOrder, await adviser(createOrder, { customer_name: 'Jansen', lines, ...more }));
const lastMails = async (count: number) =>
  JSON.stringify((await server.mails()).slice(-count)).replaceAll('\u00a0', ' ');
const statusOf = async ({ id }) => (await desk(getPriceRequest, { id })).status;

test('a visitor can ask for it, and is never given a total', async () => {
  const site = clientOf(server.url);
  const shop = 'pk_demo';
  const lines = [solarLine(), smallLine()];
  expect(await site(priceShopLines, { shop, lines })).toMatchObject({
    lines: [{ makeable: true, on_request: true, consumer_cents: null }, { consumer_cents: 99_300 }],
    totals: null,
  });
  expect(await site(priceShopLines, { shop, lines: [paintedLine({ quantity: 50 })] })).toMatchObject({
    charges: [{ status: 'on_request', consumer_cents: null }],
    totals: null,
  });
  const { ticket, wait_ms } = await site(getCheckoutTicket, { shop });
  server.advance(wait_ms);
  const { id } = await site(requestQuote, { shop, ...CUSTOMER, consent: true, ticket, lines });
  expect(await adviser(getLead, { id })).toMatchObject({ on_request: true, totals: { on_request: true } });
  expect((await lastMails(2)).match(/Totaal incl. BTW","Op aanvraag/g)).toHaveLength(2);
  expect(await pdfText(await fetchBytes(adviser, `/api/leads/${id}/pdf`))).toMatch(
    /993,00 .*Totaal incl. BTW Op aanvraag/,
  );
});

test('the price call gives no figure for it, and the configurator goes on', async () => {
  const { answers } = solarLine();
  expect(await refusal(adviser(getPrice, { product_isp_code: 'LAK', answers }))).toMatchObject({ status: 422 });
  expect(await portalPrices(adviser).price({ isp_code: 'LAK' }, answers)).toMatchObject({ cents: null });
});

describe('an order', () => {
  test('waits, unseen by any ERP, until the dealer has accepted a price', async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.stop);
    server.services.config.webhooks = { privateRanges: ['127.0.0.1/32'], timeoutMs: 10_000 };
    const hook = await desk(adminIntegrations.createWebhook, {
      url: receiver.url,
      events: ['order.placed', 'order.status_changed'],
    });
    onTestFinished(() => desk(adminIntegrations.removeWebhook, hook));
    const erp = await newBearer(server, null);
    const known = async () => {
      await server.drain();
      return [(await erp(fetchOrders, {})).data, (await erp(fetchOrderChanges, {})).data, receiver.got].map(
        ({ length }) => length,
      );
    };

    const waiting = await order([solarLine({ reference: 'Kamer van Jansen' }), smallLine()]);
    const { id, price_request: request } = waiting;
    expect(waiting).toMatchObject({ status: 'Wacht op prijs', on_request: true, totals: { on_request: true } });
    // Freight only waits for the line.
    expect([amounts(waiting), request.items.map(({ label }) => label)]).toEqual([[['Vracht', null]], ['Lakluik']]);
    expect(await lastMails(2)).toMatch(
      /Prijsaanvraag van.*Op aanvraag: Solarmotor.*Prijs aangevraagd.*Totaal incl. BTW","Op aanvraag/,
    );
    expect(await pdfText(await fetchBytes(adviser, `/api/order/${id}/pdf`))).toContain('Totaal incl. BTW Op aanvraag');
    expect(`${await fetchBytes(adviser, '/api/order-export?format=csv')}`).toContain(
      'Op aanvraag;Op aanvraag;Op aanvraag',
    );
    expect((await desk(getWorkload, {})).price_requests).toMatchObject({ count: 1, oldest: [{ id: request.id }] });
    expect((await desk(getTurnover, {})).products).toEqual([]);
    for (const [status, call] of [
      [404, erp(fetchOrder, { id })],
      [404, erp(patchOrder, { id, status: 'Geannuleerd' })],
      [409, desk(updateDeskOrder, { id, status: 'Bevestigd' })],
      [409, desk(updateDeskOrder, { id, order_id_isp: 'A1' })],
      [409, desk(getProductionSheet, { id })],
      [409, adviser(decideOrderPrice, { id, ...yes(request) })],
      [409, adviser(createAssemblyOrder, { id, assembly: { user_id: server.ids.users.monteur }, customer: CUSTOMER })],
    ].map(([status, call]) => [status, refusal(call)]))
      expect((await call).status).toBe(status);

    const offer = await answerRequest(desk, request, 150_000, { note: 'Met accu' });
    expect(await lastMails(1)).toMatch(/adviseur@example.com.*€ 900,00.*30 werkdagen.*Met accu/);
    const subtotal_cents = 90_000 + 49_240 + 4500;
    expect(await adviser(getOrder, { id })).toMatchObject({
      on_request: true,
      offered: { totals: { subtotal_cents } },
    });
    expect(
      (await refusal(adviser(decideOrderPrice, { id, ...yes(offer), expected_subtotal_cents: 139_240 }))).status,
    ).toBe(409);
    expect(await known()).toEqual([0, 0, 0]);

    const accept = () => adviser(decideOrderPrice, { id, ...yes(offer), expected_subtotal_cents: subtotal_cents });
    const [placed, again] = await Promise.all([accept(), accept()]);
    expect(placed).toMatchObject({ status: 'Nieuw', on_request: false, lead_days: 30, totals: { subtotal_cents } });
    expect(again).toEqual(placed);
    expect(await known()).toEqual([1, 1, 1]);
    expect(JSON.parse(receiver.got[0].body)).toMatchObject({
      type: 'order.placed',
      data: { status: 'Nieuw', subtotal_cents, charges: [{ label: 'Vracht', cents: 4500 }] },
    });
    expect(await lastMails(2)).toMatch(/Orderbevestiging.*Nieuwe bestelling/);
    expect((await adviser(duplicateOrder, { id })).lines[0]).toMatchObject({ on_request: true, purchase_cents: null });

    const declined = await order([solarLine()]);
    const no = { id: declined.id, ...yes(await answerRequest(desk, declined.price_request)), accept: false };
    expect(await adviser(decideOrderPrice, no)).toMatchObject({ status: 'Geannuleerd', on_request: true });
    expect(await known()).toEqual([1, 1, 1]);
  });

  test('asks for a charge and a part too; a charge may be waived, a product not', async () => {
    const part = smallLine({ product: 'part', answers: {}, part: { code: 'SPECIAAL' }, quantity: 2 });
    const { id, price_request } = await order([paintedLine({ quantity: 50 }), part]);
    const [steun, bad] = price_request.items;
    const offer = (...prices) => desk(offerPrice, { id: price_request.id, version: 1, lead_days: 40, prices });
    expect((await refusal(offer({ key: steun.key, list_cents: 100 }))).message).toMatch(/Kleurbad/);
    expect((await refusal(offer({ key: steun.key, list_cents: 0 }, { key: bad.key, list_cents: 0 }))).status).toBe(422);
    const offered = await offer({ key: steun.key, list_cents: 1234, net: true }, { key: bad.key, list_cents: 0 });
    const placed = await adviser(decideOrderPrice, { id, ...yes(offered) });
    expect(placed).toMatchObject({
      status: 'Nieuw',
      order_items: [{ lead_days: 40 }, {}],
      totals: { subtotal_cents: 50 * 49_240 + 2468 },
    });
    expect(amounts(placed)).toEqual([['Kleurbad (RAL 6009)', 0]]);
  });

  test('is not placed at a total that counted the line as nothing', async () => {
    for (const total of [{ totalPrice: 492.4 }, { expected_subtotal_cents: 49_240 }])
      expect((await refusal(order([solarLine(), smallLine()], total))).status).toBe(409);
    expect((await refusal(order([smallLine()], { expected_subtotal_cents: null }))).status).toBe(409);
  });

  test('only the answer that the dealer saw can be accepted, and only one that still stands', async () => {
    const { id, price_request } = await order([solarLine()]);
    const first = await answerRequest(desk, price_request);
    const refuse = (version) => desk(refusePrice, { id: first.id, version, note: 'Motor is uit het gamma' });
    expect((await refusal(refuse(price_request.version))).message).toMatch(/collega/);
    const second = await answerRequest(desk, price_request, 160_000);
    expect((await refusal(adviser(decideOrderPrice, { id, ...yes(first) }))).status).toBe(409);
    const refused = await refuse(second.version);
    expect(await lastMails(1)).toMatch(/geen prijs geven.*uit het gamma/);
    expect((await refusal(adviser(decideOrderPrice, { id, ...yes(refused) }))).status).toBe(409);

    const asked = (await adviser(askOrderPrice, { id })).price_request;
    expect([await statusOf(first), asked.status]).toEqual(['void', 'asked']);
    await adviser(cancelOrder, { id });
    expect((await refusal(answerRequest(desk, asked))).message).toMatch(/Vervallen/);
  });
});

describe('a quote', () => {
  async function priced(lines = [solarLine()]) {
    const { id } = await readyQuote(adviser, {}, lines);
    const offer = await answerRequest(desk, (await adviser(askQuotePrice, { id })).price_request);
    return adviser(decideQuotePrice, { id, ...yes(offer) });
  }
  const change = ({ id, order_items }, fields) =>
    adviser(changeQuoteLines, { id, lines: [{ id: order_items[0].id, ...fields }] });

  test('is sent or signed only with an accepted price, and its order needs no second one', async () => {
    const quote = await readyQuote(adviser, {}, [
      solarLine({ reference: 'Kamer van Daniëlle', remark: 'Bel Daniëlle' }),
    ]);
    const { id } = quote;
    const isHeld = async () => {
      for (const call of [sendQuote, confirmQuote])
        expect((await refusal(adviser(call, { id, ...BOTH }))).errors).toHaveProperty('price_request');
    };
    await isHeld();
    expect((await adviser(listQuotes, {})).data[0]).toMatchObject({ id, on_request: true });
    expect((await pdfText(await quotePdf(adviser, id))).match(/Totaal incl. BTW Op aanvraag/g)).toHaveLength(2);

    const { total } = await desk(listPriceRequests, {});
    const [{ price_request }] = await Promise.all([adviser(askQuotePrice, { id }), adviser(askQuotePrice, { id })]);
    expect((await desk(listPriceRequests, {})).total).toBe(total + 1);
    const offer = await answerRequest(desk, price_request);
    expect(JSON.stringify(offer)).not.toContain('Daniëlle');
    await isHeld();

    const accepted = await adviser(decideQuotePrice, { id, ...yes(offer) });
    expect(accepted).toMatchObject({ on_request: false, price_request: null, total_cents: 181_500 });
    expect(await pdfText(await quotePdf(adviser, id))).toContain('Levertijd 30 werkdagen, gerekend');
    const { order_id } = await adviser(confirmQuote, { id, fingerprint: accepted.fingerprint, ...BOTH });
    expect(await adviser(getOrder, { id: order_id })).toMatchObject({
      status: 'Nieuw',
      total_price: 945,
      lead_days: 30,
    });
    expect((await adviser(getTimeline, { id })).map(({ text }) => text)).toContain('Prijsaanvraag: geaccepteerd');
  });

  test.each([
    ['another quantity', { quantity: 2 }, true],
    ['another size', { answers: { ...solarLine().answers, breedte: 1999 } }, true],
    ['another reference', { reference: 'Zolder' }, false],
  ])('a price after %s', async (_, fields, on_request) => {
    const quote = await priced();
    await adviser(sendQuote, quote);
    expect(await change(quote, fields)).toMatchObject({ status: 'Concept', on_request });
  });

  test("a charge's price goes with any line that it counts, and a copy has none", async () => {
    const quote = await priced([paintedLine({ quantity: 50 })]);
    expect(amounts(quote, 'consumer_cents')).toEqual([['Kleurbad (RAL 6009)', 181_500]]);
    expect((await adviser(getQuote, await adviser(copyQuote, quote))).on_request).toBe(true);
    expect((await adviser(addQuoteLines, { id: quote.id, lines: [smallLine()] })).on_request).toBe(false);
    expect((await adviser(addQuoteLines, { id: quote.id, lines: [paintedLine()] })).on_request).toBe(true);
  });

  test("a change, a rejection or a removal takes its request off the desk's list", async () => {
    const ask = async () => adviser(askQuotePrice, await readyQuote(adviser, {}, [solarLine()]));
    const [changed, rejected, removed] = [await ask(), await ask(), await ask()];
    const offer = await answerRequest(desk, changed.price_request);
    await change(changed, { quantity: 3 });
    expect((await refusal(adviser(decideQuotePrice, { id: changed.id, ...yes(offer) }))).status).toBe(409);
    await adviser(rejectQuote, rejected);
    await adviser(deleteQuote, removed);
    expect([await statusOf(offer), await statusOf(rejected.price_request)]).toEqual(['void', 'void']);
    expect((await refusal(statusOf(removed.price_request))).status).toBe(404);
  });

  test('measured sizes that are on request hold the release until they have a price', async () => {
    const quote = await acceptedQuote(adviser, { measuring_pending: true }, [paintedLine({}, { kleur: 'WIT' })]);
    const id = quote.order_id;
    const corrected = await adviser(correctSizes, { id, line_id: quote.order_items[0].id, answers: { hoogte: 1111 } });
    expect(corrected.customer.on_request).toBe(true);
    expect(await adviser(getLedger, quote)).toMatchObject({ on_request: true, total_cents: 99_300 });
    expect((await refusal(adviser(releaseOrder, { id }))).message).toMatch(/op aanvraag/);

    const offer = await answerRequest(desk, (await adviser(askOrderPrice, { id })).price_request);
    expect(await adviser(decideOrderPrice, { id, ...yes(offer) })).toMatchObject({
      status: 'Wacht op inmeten',
      total_price: 945,
    });
    expect(await adviser(getLedger, quote)).toMatchObject({ on_request: false, total_cents: 181_500 });
    const { version } = await adviser(getMeasuring, { id });
    expect(await adviser(releaseOrder, { id, version })).toMatchObject({ status: 'Nieuw' });
  });
});

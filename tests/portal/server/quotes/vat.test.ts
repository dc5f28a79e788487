import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { QuoteAmounts } from '../../../../portal/app/quotes/PriceOverview.tsx';
import { writeSettings } from '../../../../portal/server/core/settings.ts';
import { linkToken } from '../../../../portal/server/quotes/link.ts';
import { updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { addCartLines, removeCartLines } from '../../../../shared/api/cart/cart.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { correctSizes } from '../../../../shared/api/closing/measuring.ts';
import { dealerIntegrations } from '../../../../shared/api/integrations/integrations.ts';
import { fetchOrder, postOrder } from '../../../../shared/api/integrations/v1.ts';
import { priceKioskLines } from '../../../../shared/api/kiosk/kiosk.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead } from '../../../../shared/api/leads/leads.ts';
import { listArticles } from '../../../../shared/api/lines/parts.ts';
import { createOrder, decideOrderPrice, duplicateOrder, getOrder } from '../../../../shared/api/orders/orders.ts';
import { addQuoteLines, changeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import { getQuoteSettings, saveQuoteSettings } from '../../../../shared/api/quotes/quote-settings.ts';
import * as quotes from '../../../../shared/api/quotes/quotes.ts';
import { priceShopLines } from '../../../../shared/api/shops/embed.ts';
import { billTotals } from '../../../../shared/pricing/bill.ts';
import { articlePrice } from '../../../../shared/pricing/parts.ts';
import { allAtRate } from '../../../../shared/quotes/rates.ts';
import { draftOf, lineValues, valuesOf } from '../../../../shared/quotes/values.ts';
import { createConfigurator } from '../../../../shared/stores/configurator.ts';
import { createPortalStores, portalPrices, portalProducts } from '../../../../shared/stores/portal.ts';
import { createQuoteEditor } from '../../../../shared/stores/quote-editor.ts';
import { createStores } from '../../../../shared/stores/stores.ts';
import { answerRequest, chargedCatalogue, paintedLine, solarLine, yes } from '../../../support/charged-catalogue.ts';
import { type Client, clientOf, fetchBytes, refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH } from '../../../support/closing.ts';
import { newBearer, startReceiver } from '../../../support/integrations.ts';
import { memoryStorage } from '../../../support/network.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, quotePdf, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: chargedCatalogue() });
let adviser: Client;
let desk: Client;

const setDealer = (changes) => desk(updateDealer, { id: server.ids.company, ...changes });
const REVERSED = { vat_number: 'be 0123.456.749', reverse_charge: true };

beforeAll(async () => {
  [adviser, desk] = [await server.as('adviseur'), await server.as('beheer')];
  await writeSettings(server.services, { company_vat_number: 'NL000000000B01' });
});
beforeEach(async () => {
  await setDealer({ reverse_charge: false, vat_number: 'NL000000001B01', consumer_vat_percent: 21 });
});

const order = async (lines) => adviser(getOrder, await adviser(createOrder, { customer_name: 'Jansen', lines }));
const part = (code, fields = {}) => smallLine({ product: 'part', part: { code }, reference: '', ...fields });
const ratesOf = ({ vat_rates }) => vat_rates.map(({ percent, vat_cents }) => [percent, vat_cents]);
const pricesOf = (rows) => rows.map((row) => [row.consumer_cents, row.consumer_vat_percent]);

describe('reverse charge', () => {
  test('needs a foreign VAT number, which then stays', async () => {
    for (const changes of [{ reverse_charge: true }, { reverse_charge: true, vat_number: '' }])
      expect((await refusal(setDealer(changes))).errors).toHaveProperty('reverse_charge');
    expect(await setDealer(REVERSED)).toMatchObject({ vat_number: 'BE0123456749', reverse_charge: true });
    for (const vat_number of ['', 'NL000000001B01', 'BE12'])
      expect((await refusal(setDealer({ vat_number }))).errors).toHaveProperty('vat_number');
    const settings = await adviser(getQuoteSettings, {});
    const own = await refusal(adviser(saveQuoteSettings, { ...settings, vat_number: 'DE123456789' }));
    expect(own.errors.vat_number[0]).toContain('binnendienst');
    await adviser(saveQuoteSettings, { ...settings, website: 'linde.example' });
  });

  test('puts new orders at 0% wherever they show, and changes no other', async () => {
    server.services.config.webhooks = { privateRanges: ['127.0.0.1/32'], timeoutMs: 10_000 };
    const receiver = await startReceiver();
    onTestFinished(receiver.stop);
    const before = await order([paintedLine()]);
    await setDealer(REVERSED);
    const hook = await adviser(dealerIntegrations.createWebhook, { url: receiver.url, events: ['order.placed'] });
    const cart = await adviser(addCartLines, { lines: [paintedLine()] });
    await adviser(removeCartLines, {});
    const placed = await order([paintedLine()]);
    const mail = JSON.stringify((await server.mails()).at(-1)).replaceAll('\u00a0', ' ');
    await adviser(dealerIntegrations.removeWebhook, hook);
    await setDealer({ reverse_charge: false, vat_number: 'DE123456789' });

    const vat_rates = [{ percent: 0, subtotal_cents: 77_740, vat_cents: 0, total_cents: 77_740 }];
    expect(billTotals(cart, 'purchase_cents').vat_rates).toEqual(vat_rates);
    expect(JSON.parse(receiver.got[0].body).data).toMatchObject({ vat_rates, reverse_charge: true });
    const read = await (await newBearer(server, null))(fetchOrder, placed);
    expect(read).toMatchObject({ reverse_charge: true, dealer_vat_number: 'BE0123456749', totals: { vat_rates } });
    expect([...read.order_items, ...read.charges].map((row) => row.purchase_vat_percent)).toEqual([0, 0, 0, 0]);
    for (const text of [mail, await pdfText(await fetchBytes(adviser, `/api/order/${placed.id}/pdf`))])
      expect(text).toMatch(/BTW 0%.*€ 0,00.*€ 777,40.*BTW verlegd.*NL000000000B01.*BE0123456749/);
    const sheet = `${await fetchBytes(adviser, '/api/order-export?format=csv')}`.split(/\r?\n/);
    expect(sheet.find((row) => row.includes(placed.number))).toMatch(/777,40;0,00;777,40;.*;BE0123456749$/);
    expect(sheet.find((row) => row.includes(before.number))).toMatch(/777,40;163,25;940,65;.*;$/);
    expect(await adviser(getOrder, before)).toEqual(before);
  });

  test('is not for goods that go to a Dutch address, in the cart or in the order', async () => {
    await setDealer({ ...REVERSED, postcode: '2000', country: 'BE' });
    onTestFinished(() => setDealer({ reverse_charge: false, postcode: '3811 AB', country: 'NL' }));
    expect((await refusal(setDealer({ postcode: '3811 AB', country: 'NL' }))).errors).toHaveProperty('country');
    const street = { street_name: 'Kade', house_number: '1', place: 'Baarle' };
    const [dutch, german] = [
      { ...street, postcode: '5111 AA' },
      { ...street, postcode: '47533', country: 'DE' },
    ];
    const shop = await newBearer(server, server.ids.company);
    const send = (way) => shop(postOrder, { customer_name: 'Jansen', lines: [paintedLine()], ...way });
    for (const way of [{}, { delivery_address: german }, { delivery_method: 'pickup', delivery_address: dutch }])
      expect(await send(way)).toMatchObject({ reverse_charge: true, totals: { vat_cents: 0 } });
    const placed = await send({ delivery_address: dutch });
    expect(placed).toMatchObject({ reverse_charge: false, dealer_vat_number: null, totals: { vat_cents: 16_325 } });
    expect(JSON.stringify((await server.mails()).at(-1))).not.toContain('verlegd');

    const { cart, setDomestic } = createPortalStores(adviser, memoryStorage());
    await adviser(addCartLines, { lines: [paintedLine()] });
    onTestFinished(() => adviser(removeCartLines, {}));
    await cart.refresh();
    await setDomestic(true);
    expect(cart.totals()).toEqual(placed.totals);
    await setDomestic(false);
    expect(cart.totals().vat_cents).toBe(0);
  });

  test('an order keeps the rate of the day it was placed, whenever its prices were made', async () => {
    const sent = await readyQuote(adviser);
    await adviser(quotes.sendQuote, { id: sent.id });
    const waiting = await order([solarLine()]);
    await setDealer(REVERSED);
    const { order_id } = await adviser(confirmQuote, { id: sent.id, ...BOTH });
    const signed = await adviser(getOrder, { id: order_id });
    expect(signed.order_items).toMatchObject([{ purchase_vat_percent: 0, consumer_vat_percent: 21 }]);

    const offer = yes(await answerRequest(desk, waiting.price_request));
    const { offered } = await adviser(getOrder, waiting);
    const priced = await adviser(decideOrderPrice, { id: waiting.id, ...offer });
    expect([offered.totals, ratesOf(priced.totals)]).toEqual([priced.totals, [[21, 19_845]]]);
  });
});

describe("a dealer's consumer rate", () => {
  test('is a whole percentage', async () => {
    for (const consumer_vat_percent of [-1, 31, 19.5, 'negentien', null])
      expect((await refusal(setDealer({ consumer_vat_percent }))).errors).toHaveProperty('consumer_vat_percent');
  });

  test('holds on the website, at the kiosk and for parts, and a lead keeps it', async () => {
    await setDealer({ consumer_vat_percent: 19 });
    const [site, shop] = [clientOf(server.url), 'pk_demo'];
    // A visitor cannot choose a rate.
    const lines = [paintedLine({ chosen_vat_percent: 0 })];
    const prices = await site(priceShopLines, { shop, lines });
    const expected = [97_659, 23_800, 14_280].map((cents) => [cents, 19]);
    for (const { lines: priced, charges } of [prices, await adviser(priceKioskLines, { lines })])
      expect(pricesOf([...priced, ...charges])).toEqual(expected);
    expect(ratesOf(prices.totals)).toEqual([[19, 21_673]]);
    const [axle] = (await adviser(listArticles, { search: 'Stalen' })).data;
    expect([axle.consumer_cents, articlePrice(axle, 2000).consumer_cents]).toEqual([1353, 2706]);

    const { ticket, wait_ms } = await site(getCheckoutTicket, { shop });
    server.advance(wait_ms);
    const lead = await site(requestQuote, { shop, ticket, ...CUSTOMER, consent: true, lines });
    await setDealer({ consumer_vat_percent: 21 });
    expect((await adviser(getLead, lead)).totals).toEqual(prices.totals);
  });

  test('moves a concept, and nothing that was sent or signed, also not when it is measured', async () => {
    await setDealer({ consumer_vat_percent: 19 });
    const changes = { added_prices: [{ label: 'Steiger', price: 100 }], measuring_pending: true };
    const small = () => [paintedLine({}, { breedte: 1000 })];
    const [concept, sent] = [await readyQuote(adviser, changes, small()), await readyQuote(adviser, changes, small())];
    await adviser(quotes.sendQuote, { id: sent.id });
    const signed = await acceptedQuote(adviser, changes, small());
    await setDealer({ consumer_vat_percent: 21, ...REVERSED });

    const now = await adviser(quotes.getQuote, concept);
    expect([ratesOf(concept.totals), ratesOf(now.totals)]).toEqual([[[19, 18_237]], [[21, 20_157]]]);
    for (const quote of [sent, signed]) {
      const { totals, fingerprint } = await adviser(quotes.getQuote, quote);
      expect([totals, fingerprint]).toEqual([concept.totals, quote.fingerprint]);
    }
    const sizes = { id: signed.order_id, line_id: signed.order_items[0].id, answers: { breedte: 2000 } };
    const measured = await adviser(correctSizes, sizes);
    expect(pricesOf([...measured.lines, ...measured.charges])).toEqual(
      [97_659, 23_800, 14_280, null].map((cents) => [cents, 19]),
    );
    expect(measured.customer.now_cents).toBe(135_739 + 11_900);
    expect(measured.lines[0].purchase_vat_percent).toBe(21);
  });
});

describe('a rate that the adviser chooses', () => {
  test("reprices the line and its charges, also at the desk's price, and can be taken back", async () => {
    const quote = await readyQuote(adviser, { added_prices: [{ price: 100 }] }, [paintedLine(), solarLine()]);
    const { price_request } = await adviser(quotes.askQuotePrice, quote);
    await adviser(quotes.decideQuotePrice, { id: quote.id, ...yes(await answerRequest(desk, price_request)) });
    const { form, $quote } = createQuoteEditor(adviser, await adviser(quotes.getQuote, quote), []);
    async function change(values) {
      form.change(values);
      expect(await form.flush()).toBe(true);
      return $quote.get();
    }
    const standard = $quote.get().totals;

    const low = await change(allAtRate($quote.get(), 6));
    expect(pricesOf([...low.order_items, ...low.charges])).toEqual(
      [86_990, 159_000, 21_200, 12_720, null].map((cents) => [cents, 6]),
    );
    expect(low.totals).toMatchObject({ total_cents: 290_510, vat_rates: [{ percent: 6 }] });
    const mixed = await change(lineValues(low.order_items[0].id, { chosen_vat_percent: null }));
    expect(mixed.totals.vat_rates.map(({ total_cents }) => total_cents)).toEqual([138_020, 169_600]);
    expect((await change(allAtRate(mixed, null))).totals).toEqual(standard);
  });

  test('is saved once when its answer is lost, and not over that of another tablet', async () => {
    const { id, order_items } = await readyQuote(adviser);
    const change = (fields, base) =>
      adviser(changeQuoteLines, { id, lines: [{ id: order_items[0].id, ...fields, base }] });
    const choose = (chosen_vat_percent, from) => change({ chosen_vat_percent }, { chosen_vat_percent: from });
    const { version } = await choose(6, null);
    expect((await choose(6, null)).version).toBe(version);
    expect(Object.values((await refusal(choose(9, null))).body.conflicts)).toEqual([6]);
    expect((await change({ quantity: 2 }, { quantity: 1 })).total_cents).toBe(2 * 86_990);
    await choose(null, 6);
    expect((await refusal(choose(9, 6))).status).toBe(409);
  });

  test('stays when the line is edited in the configurator, and out of a new order', async () => {
    const { id, order_items } = await readyQuote(adviser, {}, [smallLine({ chosen_vat_percent: 6 })]);
    const linesOf = (quote) => quote.order_items;
    const keeper = {
      load: () => adviser(quotes.getQuote, { id }).then(linesOf),
      change: (lines) => adviser(changeQuoteLines, { id, lines }).then(linesOf),
    };
    const stores = createStores({ products: portalProducts(adviser), prices: portalPrices(adviser, true), keeper });
    const configurator = createConfigurator(stores);
    await configurator.start({ lineId: order_items[0].id });
    configurator.open('breedte');
    configurator.answer(1000);
    await expect.poll(() => configurator.$price.get()).toMatchObject({ status: 'ready', cents: 65_702 });
    await configurator.submit();
    expect(pricesOf(await keeper.load())).toEqual([[65_702, 6]]);

    const { order_id } = await adviser(confirmQuote, { id, ...BOTH });
    expect(pricesOf((await adviser(duplicateOrder, { id: order_id })).lines)).toEqual([[75_000, 21]]);
  });

  test('keeps equal parts apart, and makes a sent quote a concept even where no amount moves', async () => {
    const added_prices = [{ label: 'Steiger', price: 100, vat_included: true }];
    const { id } = await readyQuote(adviser, { added_prices }, [part('ZENDER', { chosen_vat_percent: 6 })]);
    const { order_items, total_cents } = await adviser(addQuoteLines, { id, lines: [part('ZENDER')] });
    expect(pricesOf(order_items)).toEqual([
      [5300, 6],
      [6050, 21],
    ]);
    await adviser(quotes.sendQuote, { id });
    const sent = await adviser(quotes.getQuote, { id });
    const seen = await (await server.visitor())(getCustomerQuote, { token: linkToken(server.services, sent) });
    expect([seen.totals, JSON.stringify(seen).match(/purchase|chosen/)]).toEqual([sent.totals, null]);
    const changed = await adviser(quotes.updateQuote, {
      id,
      added_prices: [{ ...added_prices[0], chosen_vat_percent: 6 }],
    });
    expect(changed).toMatchObject({ status: 'Concept', revision: 2, total_cents });
  });
});

describe('mixed rates', () => {
  const chosen_vat_percent = fc.constantFrom(null, 21, 9, 6, 0);
  const line = fc.tuple(
    fc.constantFrom(smallLine, paintedLine, (fields) => part('ZENDER', fields)),
    fc.record({ quantity: fc.integer({ min: 1, max: 7 }), chosen_vat_percent }),
  );
  const price_cents = fc.integer({ min: 1, max: 99_999 });
  const extra = fc.record({ label: fc.constant('Werk'), price_cents, vat_included: fc.boolean(), chosen_vat_percent });
  const scene = fc.record({
    standard: fc.constantFrom(21, 19),
    lines: fc.array(line, { minLength: 2, maxLength: 4 }),
    added_prices: fc.array(extra, { maxLength: 4 }),
    assembly: extra,
    discount: fc.oneof(
      fc.constant(null),
      fc.record({ cents: fc.nat(9999) }),
      fc.record({ basis_points: fc.nat(10_000) }),
    ),
  });

  const EURO = '€ (-?[\\d.]+,\\d\\d)';
  const cents = (text) => Number(text.replace(/[.,]/g, ''));
  const all = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'g'))].map((match) => match.slice(1));
  const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

  /** The totals as a customer reads them. */
  function readTotals(text: string) {
    const [, sums] = text.split('Subtotaal excl. BTW');
    const [[subtotal], [[total]]] = [all(sums, EURO)[0], all(sums, `Totaal incl. BTW ${EURO}`)];
    return {
      subtotal_cents: cents(subtotal),
      total_cents: cents(total),
      discount_cents: 0 - sum(all(text, `Korting(?: incl. BTW)? ${EURO}`).flat().map(cents)),
      vat_rates: all(sums, `BTW (\\d+)%(?: over ${EURO})? ${EURO}`).map(([percent, over = subtotal, vat]) => ({
        percent: Number(percent),
        subtotal_cents: cents(over),
        vat_cents: cents(vat),
      })),
    };
  }

  test('sum to the cent on screen, in the PDF and in the API', async () => {
    let mixed = 0;
    const numRuns = Number(process.env.VAT_RUNS ?? 6);
    const holds = fc.asyncProperty(scene, async ({ standard, lines, ...changes }) => {
      server.advance(60_000);
      await setDealer({ consumer_vat_percent: standard });
      const drafts = lines.map(([make, fields]) => make(fields));
      const quote = await readyQuote(adviser, { ...changes, self_assembly: false }, drafts);
      const { totals } = quote;
      const { vat_rates, total_cents, discount_cents } = totals;

      // What there is to pay at each rate, from the rows alone and without rounding.
      const gross = new Map();
      const count = (percent, amount) => gross.set(percent, (gross.get(percent) ?? 0) + amount);
      for (const row of [...quote.order_items, ...quote.charges])
        if (!row.dealer_only) count(row.consumer_vat_percent, row.consumer_cents * (row.quantity ?? 1));
      for (const row of [...changes.added_prices, changes.assembly]) {
        const percent = row.chosen_vat_percent ?? standard;
        count(percent, row.price_cents * (row.vat_included ? 1 : 1 + percent / 100));
      }
      expect(quote.order_items.map((row) => row.consumer_vat_percent)).toEqual(
        drafts.map((draft) => draft.chosen_vat_percent ?? standard),
      );
      expect(vat_rates.map(({ percent }) => percent)).toEqual([...gross.keys()].sort((a, b) => b - a));
      for (const rate of vat_rates) {
        expect(rate.subtotal_cents + rate.vat_cents).toBe(rate.total_cents);
        expect(Math.abs(rate.vat_cents - (rate.total_cents * rate.percent) / (100 + rate.percent))).toBeLessThan(1);
        const share = (gross.get(rate.percent) * total_cents) / (total_cents + discount_cents);
        expect(Math.abs(rate.total_cents - share)).toBeLessThanOrEqual(1.5);
      }
      for (const name of ['subtotal_cents', 'vat_cents', 'total_cents'])
        expect(sum(vat_rates.map((rate) => rate[name]))).toBe(totals[name]);

      const markup = renderToStaticMarkup(createElement(QuoteAmounts, { draft: draftOf(quote, valuesOf(quote)) }));
      const screen = markup
        .replace(/<small> .*?<\/small>|<\/?small>/g, '')
        .replace(/<.*?>/g, ' ')
        .replace(/\s+/g, ' ');
      const pdf = await pdfText(await quotePdf(adviser, quote.id));
      for (const text of [screen, pdf]) expect(totals).toMatchObject(readTotals(text));
      expect(sum(all(screen.split('Subtotaal')[0], EURO).flat().map(cents))).toBe(total_cents);
      const rows = all(pdf.split('Subtotaal')[0], `\\d ${EURO} ${EURO}(?: BTW (\\d+)%)?`);
      expect(sum(rows.map(([, amount]) => cents(amount))) - discount_cents).toBe(total_cents);
      if (vat_rates.length === 1) return;
      mixed++;
      for (const [percent, exact] of gross) {
        const printed = sum(rows.filter((row) => row[2] === `${percent}`).map(([, amount]) => cents(amount)));
        expect(Math.abs(printed - exact)).toBeLessThanOrEqual(0.501);
      }
    });
    await fc.assert(holds, { seed: 18, numRuns, endOnFailure: true });
    expect(mixed).toBeGreaterThan(numRuns / 2);
  });
});

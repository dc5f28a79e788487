import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import * as calls from '../../../../shared/api/quotes/quote-lines.ts';
import { createQuote, getQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { extrasOf, marginOf, quoteTotals } from '../../../../shared/quotes/totals.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { pdfText } from '../../../support/pdf.ts';
import { quotePdf, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
});

const priceLines = (count, price) => Array.from({ length: count }, () => ({ label: 'Werk', price }));
const textOf = async ({ id }) => pdfText(await quotePdf(adviser, id));

test('50 lines of € 100,10 have € 1.051,05 VAT, in the API and in the PDF', async () => {
  const quote = await readyQuote(adviser, { added_prices: priceLines(50, 100.1) }, []);
  expect(quote.totals).toEqual({
    subtotal_cents: 500_500,
    vat_cents: 105_105,
    total_cents: 605_605,
    discount_cents: 0,
    vat_rates: [{ percent: 21, subtotal_cents: 500_500, vat_cents: 105_105, total_cents: 605_605 }],
  });
  expect(await textOf(quote)).toContain('BTW 21% € 1.051,05 Totaal incl. BTW € 6.056,05');
});

test('10 × € 100,02 is € 1.210,24 as one line and as ten', async () => {
  for (const added_prices of [priceLines(1, 1000.2), priceLines(10, 100.02)])
    expect((await readyQuote(adviser, { added_prices }, [])).total_price).toBe(1210.24);
});

test('twelve of € 993 are € 11.916,00, and the PDF has no purchase price', async () => {
  const quote = await readyQuote(adviser, {}, [smallLine({ quantity: 12 })]);
  expect(quote).toMatchObject({ total_cents: 1_191_600, order_items: [{ purchase_cents: 49_240 }] });
  expect(marginOf(quote)).toEqual({ sales: 984_793, purchase: 590_880, margin: 393_913, percent: 40 });
  const text = await textOf(quote);
  expect(text).toContain('12 € 993,00 € 11.916,00');
  expect(text).not.toMatch(/492,40|5\.908,80/);
});

test('a surcharge, assembly and a discount add up, and self-assembly is not charged', async () => {
  const line = smallLine({ answers: { breedte: 2000, hoogte: 2000, bediening: 'MOTOR', zender: 'EEN' } });
  const partner = await withPartner(adviser, server.ids.users.monteur, { price: 121, vat_included: true });
  const quote = await readyQuote(adviser, { ...partner, discount: { basis_points: 1000 } }, [line]);
  expect(quote.totals).toEqual({
    subtotal_cents: 88_512,
    vat_cents: 18_588,
    total_cents: 107_100,
    discount_cents: 11_900,
    vat_rates: [{ percent: 21, subtotal_cents: 88_512, vat_cents: 18_588, total_cents: 107_100 }],
  });
  expect(await textOf(quote)).toMatch(/€ 1\.069,00.*Montage 1 € 121,00.*Korting € -119,00.*€ 1\.071,00/);
  expect((await adviser(updateQuote, { id: quote.id, self_assembly: true })).total_cents).toBe(96_210);
});

test('amounts are taken as Dutch people type them, and nothing else is', async () => {
  const typed = ['1.234,50', '12,5', '€ 80,-', '', 19.99];
  const { id, added_prices } = await readyQuote(adviser, { added_prices: typed.map((price) => ({ price })) });
  expect(added_prices.map(({ price_cents }) => price_cents)).toEqual([123_450, 1250, 8000, 0, 1999]);
  for (const price of [-1, '-5', 'tien', '1,038', 1e12, {}]) {
    const { errors } = await refusal(adviser(updateQuote, { id, added_prices: [{ price }] }));
    expect(errors).toEqual({ 'added_prices.0.price': ['Vul een geldig bedrag in.'] });
  }
  expect((await refusal(adviser(updateQuote, { id, discount: { basis_points: 10_001 } }))).status).toBe(422);
});

test('the amounts that a customer reads always add up to the total', () => {
  const charge = fc.record({ label: fc.constant(''), price_cents: fc.nat(500_000), vat_included: fc.boolean() });
  fc.assert(
    fc.property(fc.array(charge, { maxLength: 60 }), charge, fc.nat(900_000), (added_prices, assembly, cents) => {
      const order_items = [{ quantity: 3, consumer_cents: 65_700, purchase_cents: 1 }];
      const quote = {
        order_items,
        charges: [{ consumer_cents: 24_201 }, { consumer_cents: null, dealer_only: true }],
        added_prices,
        assembly: { ...assembly, title: '' },
        self_assembly: false,
        discount: { cents },
        consumer_vat_percent: 21,
      };
      const shown = extrasOf(quote).reduce((sum, extra) => sum + extra.including_cents, 3 * 65_700 + 24_201);
      const { total_cents, discount_cents } = quoteTotals(quote);
      expect(shown - discount_cents).toBe(total_cents);
    }),
    { seed: 6 },
  );
});

test('a line is priced by the server, once, and equal parts merge', async () => {
  const { id } = await adviser(createQuote, {});
  const add = (...lines) => adviser(calls.addQuoteLines, { id, lines });
  expect((await refusal(add(smallLine({ expected_cents: 100 })))).status).toBe(409);
  const tooWide = await refusal(add(smallLine({ answers: { breedte: 2001, hoogte: 2000, bediening: 'BAND' } })));
  expect(tooWide.message).toContain('Vul a.u.b. een getal in tussen 400 en 2000');
  const remote = () => smallLine({ product: 'part', part: { code: 'ZENDER' }, quantity: 2 });
  const drafts = [smallLine({ mounting: 'OPMUUR' }), remote(), remote()];
  await add(...drafts);
  expect((await add(...drafts)).order_items).toMatchObject([{ quantity: 1, mounting: 'OPMUUR' }, { quantity: 4 }]);
  const other = await adviser(createQuote, {});
  expect((await refusal(adviser(calls.addQuoteLines, { id: other.id, lines: [drafts[0]] }))).status).toBe(409);
});

test('one line is added, read, changed, duplicated and removed by its own id', async () => {
  const { order_id } = await adviser(createQuote, {});
  const features = [
    { title: 'Type montage', optionCode: 'OPKOZIJN', value: 'Op het kozijn' },
    { featureCode: 'breedte', value: '1000' },
    { featureCode: 'hoogte', value: 1000 },
    { featureCode: 'bediening', value: 'Band', optionCode: 'BAND' },
    { title: 'Referentie', value: 'Hal' },
    { title: 'Aantal', value: '2' },
  ];
  const localStorageData = JSON.stringify([{ id: 'luik-0', salesPrice: 1, features }]);
  const { id, quoteId } = await adviser(calls.saveQuoteItem, { order_id, product_type: 'luik', localStorageData });
  const item = await adviser(calls.getQuoteItem, { id });
  expect(item).toMatchObject({
    order_id: quoteId,
    reference: 'Hal',
    quantity: 2,
    mounting: 'OPKOZIJN',
    consumer_cents: 65_200,
  });
  expect((await adviser(calls.changeQuoteItem, { ...item, quantity: 3 })).quantity).toBe(3);
  const copy = await adviser(calls.updateOrderLine, { action: 'duplicate', product: JSON.stringify(item) });
  await adviser(calls.updateOrderLine, {
    action: 'update',
    product: JSON.stringify({ id: copy.id, reference: 'Gang' }),
  });
  await adviser(calls.saveQuoteItem, {
    order_id,
    order_line_id: copy.id,
    product_type: 'luik',
    localStorageData: smallLine({ reference: undefined }),
  });
  await adviser(calls.deleteOrderLine, { id });
  expect(await adviser(getQuote, { id: order_id })).toMatchObject({
    total_cents: 99_300,
    order_items: [{ reference: 'Gang' }],
  });
  expect(
    (await refusal(adviser(calls.saveQuoteItem, { order_id, product_type: 'luik', localStorageData: '{' }))).status,
  ).toBe(422);
});

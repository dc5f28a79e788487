import { expect, test } from 'vitest';
import { confirmQuote, getConfirmationPdf } from '../../../../shared/api/closing/closing.ts';
import { acceptAtHome, getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { getLedger } from '../../../../shared/api/payments/payments.ts';
import { getQuoteSettings, saveQuoteSettings } from '../../../../shared/api/quotes/quote-settings.ts';
import { sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { depositNow } from '../../../../shared/payments/due.ts';
import { depositOf } from '../../../../shared/quotes/payment-terms.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { BOTH, SIGNATURE } from '../../../support/closing.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, quotePdf, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const words = async (pdf) => (await pdfText(pdf)).replace(/\s+/g, ' ');

test('half of an odd total is never more than half', () => {
  expect([50, 30, 100].map((deposit_percent) => depositOf({ deposit_percent, total_cents: 105 }))).toEqual([
    52, 32, 105,
  ]);
});

test('a deposit keeps its share of a lower total, never above half, and does not rise', () => {
  expect([120, 100, 99, 40, 1, 0].map((total) => depositNow(50, 100, total, 0))).toEqual([50, 50, 49, 20, 0, 0]);
  expect([null, 30, 100].map((deposit) => depositNow(deposit, 100, 55, 0))).toEqual([0, 17, 55]);
  expect([80, 40].map((total) => depositNow(50, 100, total, 50))).toEqual([50, 20]);
});

test('a deposit agreed on the spot brings a delivery term to a quote that had none', async () => {
  const adviser = await server.as('adviseur');
  const { id } = await readyQuote(adviser);
  await adviser(confirmQuote, { id, ...BOTH, deposit_cents: 10_000 });
  const signed = await words(await fetchBytes(adviser, getConfirmationPdf.path.replace(':id', id)));
  expect(signed).toMatch(/Binnen 30 dagen, gerekend vanaf uw akkoord.*Aanbetaling van € 100,00 bij opdracht/);
});

test("a quote starts with the dealer's deposit, states it with a term, and is signed for it at home", async () => {
  const adviser = await server.as('adviseur');
  const { deposit_percent: _, ...settings } = await adviser(getQuoteSettings, {});
  expect((await refusal(adviser(saveQuoteSettings, { ...settings, deposit_percent: 51 }))).status).toBe(422);
  await adviser(saveQuoteSettings, { ...settings, deposit_percent: 50 });
  expect((await adviser(saveQuoteSettings, settings)).deposit_percent).toBe(50);
  const { id } = await readyQuote(adviser);
  expect(await words(await quotePdf(adviser, id))).toMatch(/Aanbetaling € 496,50 Restant € 496,50.*Binnen 30 dagen/);

  await adviser(sendQuote, { id });
  expect(await adviser(updateQuote, { id, deposit_percent: 30, delivery_weeks: 6 })).toMatchObject({ revision: 2 });
  await adviser(sendQuote, { id });
  const token = (await server.mails())
    .at(-1)
    .blocks.find(({ url }) => url)
    .url.split('/')
    .at(-1);
  const customer = await server.visitor();
  const { delivery } = await customer(getCustomerQuote, { token });
  expect(delivery.map(({ value }) => value).join()).toMatch(/^Binnen 6 weken.*Aanbetaling van €\s297,90 bij opdracht/);
  await customer(acceptAtHome, { token, name: 'D. Şahin', signature: SIGNATURE });
  expect((await adviser(getLedger, { id })).deposit_cents).toBe(29_790);
});

test('more than half is for a business only, and holds on the spot too', async () => {
  const adviser = await server.as('adviseur');
  const { id } = await readyQuote(adviser, { deposit_percent: 100 });
  for (const call of [sendQuote, confirmQuote])
    expect((await refusal(adviser(call, { id, ...BOTH }))).errors).toHaveProperty('deposit_percent');
  await adviser(updateQuote, { id, customer: { ...CUSTOMER, company: 'Proef BV' } });
  await adviser(confirmQuote, { id, ...BOTH });
  expect((await adviser(getLedger, { id })).deposit_cents).toBe(99_300);
});

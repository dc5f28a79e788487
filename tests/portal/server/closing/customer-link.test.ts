import { expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { linkToken } from '../../../../portal/server/quotes/link.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { acceptAtHome, getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { correctSizes, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { cancelOrder } from '../../../../shared/api/orders/orders.ts';
import { rejectQuote, sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { LATIN_LETTERS } from '../../../../shared/text/script.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH } from '../../../support/closing.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const open = async (quote) => (await server.visitor())(getCustomerQuote, { token: linkToken(server.services, quote) });

test('the link of an earlier revision says what became of the quote', async () => {
  const adviser = await server.as('adviseur');
  for (const [end, words] of [
    [(id) => adviser(rejectQuote, { id }), /^Deze offerte is afgewezen/],
    [(id) => adviser(confirmQuote, { id, ...BOTH }), /nieuwe versie is ondertekend/],
    [(id) => adviser(sendQuote, { id }), /is per e-mail verstuurd/],
  ]) {
    const quote = await readyQuote(adviser);
    await adviser(sendQuote, { id: quote.id });
    await adviser(updateQuote, { id: quote.id, comment: 'Andere kleur' });
    await end(quote.id);
    expect(await refusal(open(quote))).toMatchObject({ status: 410, message: expect.stringMatching(words) });
  }
});

test('names in a script that a PDF cannot show are asked for in Latin letters, and others print as typed', async () => {
  const adviser = await server.as('adviseur');
  const foreign = await readyQuote(adviser, { customer: { ...CUSTOMER, last_name: '王' } });
  expect((await refusal(adviser(sendQuote, { id: foreign.id }))).errors).toEqual({
    'customer.last_name': [LATIN_LETTERS],
  });
  const quote = await readyQuote(adviser);
  const { id } = quote;
  await adviser(sendQuote, { id });
  const atHome = { token: linkToken(server.services, quote), signature: BOTH.customer_signature };
  for (const name of ['王伟', 'محمد علي', 'דוד לוי']) {
    expect((await refusal(adviser(acceptAtHome, { ...atHome, name }))).errors).toEqual({ name: [LATIN_LETTERS] });
    expect((await refusal(adviser(confirmQuote, { id, ...BOTH, customer_name: name }))).status).toBe(422);
  }
  const name = 'Олена Νίκος Nguyễn';
  await adviser(acceptAtHome, { ...atHome, name });
  expect(await pdfText(await fetchBytes(adviser, `/api/customer-quote/${atHome.token}/pdf`))).toContain(name);
});

test("a signed quote's link follows its order, also past the last valid day", async () => {
  const adviser = await server.as('adviseur');
  const [quote, cancelled] = [
    await acceptedQuote(adviser, { measuring_pending: true }),
    await acceptedQuote(adviser, { measuring_pending: true }),
  ];
  await adviser(cancelOrder, { id: cancelled.order_id });
  expect(await open(cancelled)).toMatchObject({ measuring_pending: false, order: { stage: 'cancelled' } });

  const id = quote.order_id;
  await adviser(correctSizes, { id, line_id: quote.order_items[0].id, answers: { breedte: 980 } });
  expect(await open(quote)).toMatchObject({ measuring_pending: true, lines: [{ answers: { breedte: 2000 } }] });
  await adviser(releaseOrder, { id });
  server.advance(40 * DAY);
  const page = await open(quote);
  expect(page).toMatchObject({
    measuring_pending: false,
    order: { stage: 'measured', signed_cents: 99_300 },
    lines: [{ answers: { breedte: 980 }, consumer_cents: 75_000 }],
    totals: { total_cents: 75_000 },
  });
  expect(JSON.stringify(page)).not.toMatch(/purchase|inmeten/i);

  await (await server.as('beheer'))(updateDeskOrder, { id, status: 'Geleverd', delivery_date_isp: '2020-01-31' });
  expect((await refusal(open(quote))).status).toBe(410);
  const news = (await server.db.selectFrom('notifications').select('content').execute())
    .map(({ content }) => content)
    .join();
  expect(news).toMatch(/afleverdatum van bestelling \S+ is 31-01-2020/);
  expect(news).not.toContain('wordt geleverd');
});

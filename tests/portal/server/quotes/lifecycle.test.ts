import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { addQuoteLines, changeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import { getQuoteSettings, saveQuoteSettings } from '../../../../shared/api/quotes/quote-settings.ts';
import * as api from '../../../../shared/api/quotes/quotes.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, quotePdf, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
});

async function sentQuote(changes = {}) {
  const { id } = await readyQuote(adviser, changes);
  await adviser(api.sendQuote, { id });
  return adviser(api.getQuote, { id });
}
const mailsOf = async ({ number }) => (await server.mails()).filter(({ subject }) => subject.includes(number));
const timeline = async (id) => (await adviser(api.getTimeline, { id })).map(({ action }) => action).reverse();

test('numbers run per dealer, also when quotes are made at once', async () => {
  const made = await Promise.all(Array.from({ length: 8 }, () => adviser(api.createQuote, {})));
  const quotes = await Promise.all(made.map(({ order_id }) => adviser(api.getQuote, { id: order_id })));
  expect(quotes.map(({ number }) => Number(number.slice(5))).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a direct call cannot send what the wizard would hold back', async () => {
  const { id } = await adviser(api.createQuote, {});
  const refused = async () => {
    const error = await refusal(adviser(api.sendQuote, { id }));
    expect(error.status).toBe(422);
    return error.message;
  };
  expect(await refused()).toMatch(/^Er zijn nog geen producten/);
  await adviser(addQuoteLines, { id, lines: [smallLine()] });
  expect(await refused()).toMatch(/^Je hebt nog geen montagepartner/);
  await adviser(api.updateQuoteAssembly, { order_id: id, data: { user_id: server.ids.users.monteur } });
  expect(await refused()).toMatch(/^Montageafbeeldingen veld/);
  await adviser(api.updateQuoteAssembly, { order_id: id, data: { user_id: -1 } });
  expect(await refused()).toBe('Vul alle verplichte velden in.');
  await adviser(api.updateQuote, { id, customer: { ...CUSTOMER, email: 'klant@exam' } });
  expect(await refused()).toMatch(/^Het ingevoerde e-mailadres/);
  await adviser(api.updateQuoteCustomer, { order_id: id, data: { email: ' Klant@Example.com', postcode: '2000' } });
  expect(await refused()).toBe('Vul een geldige postcode in.');
  await adviser(api.updateQuoteCustomer, { order_id: id, data: { country: 'België' } });
  expect((await adviser(api.sendQuote, { id })).message).toBe('Offerte verstuurd naar klant@example.com.');
});

test('two clicks send one mail, and sending later mails the same PDF again', async () => {
  const quote = await readyQuote(adviser);
  const send = () => adviser(api.sendQuote, { id: quote.id }, { idempotencyKey: `send ${quote.id}` });
  await Promise.all([send(), send()]);
  await send();
  expect(await mailsOf(quote)).toHaveLength(1);
  await adviser(api.sendQuote, { id: quote.id, message: 'Nog een keer' });
  const [first, second] = await mailsOf(quote);
  expect(first).toMatchObject({ to: CUSTOMER.email, replyTo: 'adviseur@example.com', sender: /De Linde/ });
  expect(second.attachments).toEqual(first.attachments);
  expect(second.blocks).toContain('Nog een keer');
  expect(await timeline(quote.id)).toEqual(['quote.created', 'quote.sent', 'quote.resent']);
});

test('what was changed after the preview is not sent', async () => {
  const { id } = await readyQuote(adviser);
  const { fingerprint } = await adviser(api.previewQuote, { type: 'quotation', orderId: id });
  await adviser(api.updateQuote, { id, discount: { cents: 100 } });
  expect((await refusal(adviser(api.sendQuote, { id, fingerprint }))).status).toBe(409);
});

describe('a sent quote', () => {
  test.each([
    { comment: 'Nieuw' },
    { discount: { basis_points: 500 } },
    { added_prices: [{ label: 'Steiger', price: 80 }] },
    { customer: { house_number: '5' } },
    { measuring_pending: true },
    { self_assembly: false },
    { assembly: { desired_installation_date: '2099-01-01' } },
  ])('becomes a concept again after %j', async (change) => {
    const sent = await sentQuote();
    const changed = await adviser(api.updateQuote, { id: sent.id, version: sent.version, ...change });
    expect(changed).toMatchObject({ status: 'Concept', revision: 2, pdf_path: null, valid_until: null });
    expect(changed.fingerprint).not.toBe(sent.fingerprint);
    expect((await adviser(api.updateQuote, { id: sent.id, comment: 'Weer' })).revision).toBe(2);
    expect((await adviser(api.getTimeline, { id: sent.id }))[1].pdf_path).toBe(sent.pdf_path);
  });

  test('stays sent after what the customer does not see, and after being saved whole', async () => {
    const sent = await sentQuote(await withPartner(adviser, server.ids.users.monteur, { price: 150 }));
    await adviser(api.updateQuote, sent);
    expect(await adviser(api.getQuote, sent)).toEqual(sent);
    const changes = { follow_up_note: 'Bellen', follow_up_date: '2099-01-01', lead_value: -1 };
    const after = await adviser(api.updateQuote, { id: sent.id, ...changes, assembly: { content: 'Ladder mee' } });
    expect(after).toMatchObject({ ...changes, status: 'Verstuurd', revision: 1, fingerprint: sent.fingerprint });
  });

  test('cannot be deleted; rejected, it takes only follow-up, and can be copied', async () => {
    const { id, number } = await sentQuote(await withPartner(adviser, server.ids.users.monteur));
    expect((await refusal(adviser(api.deleteQuote, { id }))).status).toBe(409);
    await adviser(api.rejectQuote, { id, reason: 'Te duur' });
    await adviser(api.rejectQuote, { id });
    for (const [call, input] of [
      [api.sendQuote],
      [api.updateQuote, { comment: 'x' }],
      [addQuoteLines, { lines: [smallLine()] }],
    ])
      expect((await refusal(adviser(call, { id, ...input }))).message).toMatch(/is afgewezen/);
    const rejected = await adviser(api.updateQuote, { id, follow_up_note: 'Volgend jaar' });
    expect(rejected).toMatchObject({ status: 'Afgewezen', rejection_reason: 'Te duur' });

    const copy = await adviser(api.getQuote, await adviser(api.copyQuote, { id }));
    expect(copy).toMatchObject({ status: 'Concept', totals: rejected.totals, customer: CUSTOMER, follow_up_note: '' });
    expect(copy.number).not.toBe(number);
    await adviser(api.deleteQuote, copy);
    await server.drain();
    expect((await adviser.fetch(`/storage/${copy.assembly.images[0]}`)).status).toBe(404);
    await fetchBytes(adviser, `/storage/${rejected.assembly.images[0]}`);
  });
});

test("a save over someone else's change is refused, and one over a lost answer is not", async () => {
  const { id, version } = await readyQuote(adviser);
  await adviser(api.updateQuote, { id, version, editor: 'tablet', comment: 'Een' });
  await adviser(api.updateQuote, { id, version, editor: 'tablet', comment: 'Een twee' });
  await adviser(api.updateQuote, { id, version, editor: 'reloaded', comment: 'Een twee' });
  expect((await refusal(adviser(api.updateQuote, { id, version, editor: 'desk', comment: 'Drie' }))).status).toBe(409);
  await adviser(api.updateQuote, { id, version: version + 2, editor: 'desk', comment: 'Drie' });
  const late = await refusal(adviser(api.updateQuote, { id, version: version + 2, editor: 'tablet', comment: 'Vier' }));
  expect(late.status).toBe(409);
  expect((await adviser(api.getQuote, { id })).comment).toBe('Drie');
});

test('a new catalogue changes a concept, with a notice, and a sent quote only once it has expired', async () => {
  const [concept, sent, renewed] = [await readyQuote(adviser), await sentQuote(), await sentQuote()];
  const pdf = await quotePdf(adviser, sent.id);
  await server.publish(smallCatalogue(105_000));
  await adviser(saveQuoteSettings, { ...(await adviser(getQuoteSettings, {})), terms: 'Nieuwe voorwaarden' });
  const notice = expect.stringMatching(/993,00 naar €\s1\.050,00/);

  expect(await adviser(api.getQuote, sent)).toEqual(sent);
  expect(await quotePdf(adviser, sent.id)).toEqual(pdf);
  const { id } = concept;
  const listed = async ({ number }) => (await adviser(api.listQuotes, { search: number })).data[0].total_cents;
  await server.drain();
  expect([await listed(concept), await listed(sent)]).toEqual([105_000, sent.total_cents]);
  const doubled = await adviser(changeQuoteLines, { id, lines: [{ id: concept.order_items[0].id, quantity: 2 }] });
  expect(doubled).toMatchObject({ total_cents: 210_000, order_items: [{ notice }] });
  expect(await adviser(api.refreshQuote, { id })).toMatchObject({
    total_cents: 210_000,
    order_items: [{ notice: null }],
  });

  server.advance(32 * DAY);
  adviser = await server.as('adviseur');
  expect(await adviser(api.getQuote, sent)).toMatchObject({ expired: true, order_items: [{ notice }] });
  expect(await adviser(api.refreshQuote, renewed)).toMatchObject({
    status: 'Concept',
    revision: 2,
    total_cents: 105_000,
  });
  await adviser(api.sendQuote, { id: sent.id });
  expect(await adviser(api.getQuote, sent)).toMatchObject({ expired: false, revision: 2, total_cents: 105_000 });
  const text = await pdfText(await quotePdf(adviser, sent.id));
  for (const part of [`${sent.number}-2`, '€ 1.050,00', 'Nieuwe voorwaarden']) expect(text).toContain(part);

  await server.publish({ ...smallCatalogue(), products: [{ ...smallCatalogue().products[0], slug: 'ander' }] });
  expect((await refusal(adviser(api.sendQuote, { id }))).message).toMatch(/^Niet alle producten zijn geconfigureerd/);
  expect((await refusal(quotePdf(adviser, id))).message).toMatch(/heeft geen prijs/);
});

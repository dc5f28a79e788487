import { expect, onTestFinished, test } from 'vitest';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead, getLeadPdf } from '../../../../shared/api/leads/leads.ts';
import { changeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import { createQuoteFromLead, getQuote, sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { skipLayout } from '../../../support/blank-pdfs.ts';
import { clientOf, fetchBytes, refusal } from '../../../support/client.ts';
import { BOTH } from '../../../support/closing.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, readyQuote } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { SHORT_ANSWERS, shortCatalogue } from '../../../support/short-catalogue.ts';

const server = testServer({ catalogue: shortCatalogue() });
const ASSUMED = ['zijde', 'kast', 'kleur_lijst'];
const line = (id: string, assumed?: string[]) => ({
  id,
  product: 'kort',
  answers: SHORT_ANSWERS,
  quantity: 1,
  assumed,
});

test('what a website assumed is marked in the lead, and keeps its quote from being sent or signed', async () => {
  const [visitor, adviser, shop] = [clientOf(server.url), await server.as('adviseur'), 'pk_demo'];
  const { ticket, wait_ms } = await visitor(getCheckoutTicket, { shop });
  server.advance(wait_ms);
  const lines = [line('a', ['kleur_lijst', 'stang', '<b>', 'kast', 'zijde', 'zijde']), line('b')];
  const lead = await visitor(requestQuote, { shop, ticket, ...CUSTOMER, consent: true, lines });
  const marks = ({ order_items }) => order_items.map(({ assumed }) => assumed);
  expect(marks(await adviser(getLead, lead))).toEqual([ASSUMED, undefined]);
  const pdf = await pdfText(await fetchBytes(adviser, getLeadPdf.path.replace(':id', `${lead.id}`)));
  expect([pdf.match(/Rechts \*/g), pdf]).toEqual([['Rechts *'], expect.stringContaining('* Aangenomen')]);
  onTestFinished(skipLayout());

  const { id } = await adviser(createQuoteFromLead, { lead: lead.id });
  const quote = await adviser(updateQuote, { id, self_assembly: true });
  const change = (fields) => adviser(changeQuoteLines, { id, lines: [{ id: quote.order_items[0].id, ...fields }] });
  expect(marks(await change({ quantity: 2 }))).toEqual([ASSUMED, undefined]);
  expect(marks(await change({ answers: { ...SHORT_ANSWERS, zijde: 'LINKS' } }))[0]).toEqual(['kast', 'kleur_lijst']);
  for (const call of [() => adviser(sendQuote, { id }), () => adviser(confirmQuote, { id, ...BOTH })])
    expect(await refusal(call())).toMatchObject({
      status: 422,
      errors: { assumed: [expect.stringContaining('Bevestig')] },
    });

  const { total_cents } = await adviser(getQuote, { id });
  const confirmed = await change({ assumed: [] });
  expect([marks(confirmed), confirmed.total_cents]).toEqual([[undefined, undefined], total_cents]);
  await adviser(sendQuote, { id });
  expect((await adviser(getQuote, { id })).status).toBe('Verstuurd');
  expect(marks(await adviser(getLead, lead))).toEqual([ASSUMED, undefined]);
});

test('a page that was left open cannot confirm answers that it has not shown', async () => {
  const adviser = await server.as('adviseur');
  const { id, version, order_items } = await readyQuote(adviser, {}, [line('c', ASSUMED)]);
  const [{ id: lineId }] = order_items;
  await adviser(changeQuoteLines, { id, lines: [{ id: lineId, answers: { ...SHORT_ANSWERS, hoogte: 1200 } }] });
  const stale = adviser(changeQuoteLines, { id, version, lines: [{ id: lineId, assumed: [] }] });
  expect(await refusal(stale)).toMatchObject({ status: 409 });
  expect((await adviser(getQuote, { id })).order_items[0].assumed).toEqual(ASSUMED);
});

import type { Quote } from '../../../shared/api/quotes/quote.ts';
import type { Decision } from '../../../shared/api/requests/requests.ts';
import { isFrozen } from '../../../shared/quotes/lifecycle.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';
import { askDesk } from '../requests/ask.ts';
import { decideRequest } from '../requests/decide.ts';
import { withQuote } from './move-quote.ts';
import { readQuote } from './read-quote.ts';
import { ownQuote, storeTotal } from './stored-quote.ts';
import { REFUSALS } from './texts.ts';

export const billOf = ({ order_items, charges }: Quote): Bill => ({ lines: order_items, charges });

/** The adviser asks when the quote has taken shape, so that the desk does not price each step on the way. */
export function askQuotePrice(services: Services, actor: CompanyActor, id: number): Promise<Quote> {
  const key = ownQuote(actor, id);
  return withQuote(services, key, async (tx, quote) => {
    if (isFrozen(quote)) throw conflict(REFUSALS[quote.status]);
    const { number, company_id } = quote;
    await askDesk(
      tx,
      actor,
      { kind: 'quote', id, number, company_id, user_id: actor.id, delivered: true },
      billOf(quote),
    );
    return readQuote(tx, key);
  });
}

export function decideQuotePrice(services: Services, actor: CompanyActor, decision: Decision): Promise<Quote> {
  const key = ownQuote(actor, decision.id);
  return withQuote(services, key, async (tx, before) => {
    await decideRequest(tx, actor, { kind: 'quote', id: key.id }, billOf(before), decision);
    const quote = await readQuote(tx, key);
    if (quote.status === 'Concept') await storeTotal(tx, quote);
    return quote;
  });
}

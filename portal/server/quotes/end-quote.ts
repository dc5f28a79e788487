import type { CompanyActor } from '../core/actor.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { deleteCustomer } from '../customers/customers.ts';
import { unlinkedLead } from '../leads/set-status.ts';
import { removeQuoteFiles } from './files.ts';
import { moveQuote, requireMove, withQuote } from './move-quote.ts';
import { freezeBill, type QuoteKey } from './stored-quote.ts';
import { texts } from './texts.ts';

/** By an adviser, or without an author by the customer. Rejecting twice is once. */
export function rejectQuote(services: Services, author: Author, key: QuoteKey, reason = ''): Promise<void> {
  return withQuote(services, key, async (tx, quote) => {
    if (quote.status === 'Afgewezen') return;
    await moveQuote(tx, author, quote, 'reject', { set: { rejection_reason: reason } });
    // A concept stays as it was last seen; a sent quote as it was sent.
    if (quote.status === 'Concept' && quote.order_items.every(({ makeable }) => makeable)) await freezeBill(tx, quote);
  });
}

export function deleteQuote(services: Services, actor: CompanyActor, id: number): Promise<void> {
  return withQuote(services, { companyId: actor.company.id, id }, async (tx, quote) => {
    // What a customer has been sent is kept, and their link must still say whom to turn to.
    if (quote.revision > 1) {
      requireMove(quote, 'delete');
      return rejectQuote(tx, actor, { companyId: quote.company_id, id }, texts.withdrawn);
    }
    await moveQuote(tx, actor, quote, 'delete');
    await deleteCustomer(tx, quote.customer_id);
    await removeQuoteFiles(tx, id);
    if (quote.lead_value > 0) await unlinkedLead(tx, actor, { companyId: quote.company_id, id: quote.lead_value });
  });
}

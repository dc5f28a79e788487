import type { Updateable } from 'kysely';
import type { Quote, QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { isDecided, type Move, refusalOf, TRANSITIONS } from '../../../shared/quotes/lifecycle.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { dropRequest } from '../requests/ask.ts';
import { presentQuote } from './read-quote.ts';
import { loadQuote, type QuoteKey, type StoredQuote } from './stored-quote.ts';
import type { QuoteTable } from './tables.ts';
import { REFUSALS, texts } from './texts.ts';

/** Whatever changes one quote takes turns, in a transaction, whichever tab or process it comes from. */
export function withStoredQuote<T>(
  services: Services,
  key: QuoteKey,
  work: (tx: Services, stored: StoredQuote) => Promise<T>,
): Promise<T> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `quote ${key.id}`);
    return work(tx, await loadQuote(tx, key));
  });
}

export function withQuote<T>(
  services: Services,
  key: QuoteKey,
  work: (tx: Services, quote: Quote) => Promise<T>,
): Promise<T> {
  return withStoredQuote(services, key, async (tx, stored) => work(tx, await presentQuote(tx, stored)));
}

export function requireMove(quote: QuoteRow, move: Move): void {
  const refusal = refusalOf(quote, move);
  if (refusal) throw conflict(move === 'delete' ? texts.onlyConcepts : REFUSALS[refusal]);
}

interface Extras {
  /** Further columns to set. */
  set?: Updateable<QuoteTable>;
  /** For the audit row. A `pdf_path` becomes a link in the timeline. */
  details?: Record<string, unknown>;
}

/** The one way in which a status changes: 409 unless the table of transitions allows it. Call it within `withQuote`. */
export async function moveQuote(
  tx: Services,
  author: Author,
  quote: QuoteRow & { company_id: number },
  move: Move,
  { set, details }: Extras = {},
): Promise<void> {
  requireMove(quote, move);
  const { to, action } = TRANSITIONS[move];
  if (to === null) {
    await tx.db.deleteFrom('quotes').where('id', '=', quote.id).execute();
  } else {
    if (to !== 'Concept') await dropRequest(tx, author, { kind: 'quote', id: quote.id });
    const decided_at = isDecided({ status: to }) ? timestamp(tx) : null;
    await tx.db
      .updateTable('quotes')
      .set((eb) => ({ status: to, decided_at, version: eb('version', '+', 1), editor: null, ...set }))
      .where('id', '=', quote.id)
      .execute();
  }
  await record(tx, author, {
    action,
    subject_id: quote.id,
    company_id: quote.company_id,
    details: {
      number: quote.number,
      revision: quote.revision,
      total_cents: quote.on_request ? null : quote.total_cents,
      ...details,
    },
  });
}

/** Makes a sent quote a concept again. What was sent stays in the timeline; whatever was tied to its revision is void. */
export async function reviseQuote(
  tx: Services,
  author: Author,
  quote: QuoteRow & { company_id: number },
): Promise<void> {
  const revision = quote.revision + 1;
  await moveQuote(tx, author, quote, 'revise', {
    set: { revision, valid_until: null, sent_at: null },
    details: { revision },
  });
  await tx.db
    .updateTable('quote_contents')
    .set({ letter: null, pdf_path: null, pdf_sha256: null })
    .where('quote_id', '=', quote.id)
    .execute();
}

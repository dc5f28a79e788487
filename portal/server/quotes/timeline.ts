import type { TimelineEntry } from '../../../shared/api/quotes/quotes.ts';
import { fullName } from '../../../shared/text/names.ts';
import { fromJson } from '../core/db/values.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { type QuoteKey, selectQuotes } from './stored-quote.ts';
import { TIMELINE } from './texts.ts';

/** The audit rows of a quote that `TIMELINE` has words for. */
export async function readTimeline(services: Services, { companyId, id }: QuoteKey): Promise<TimelineEntry[]> {
  found(await selectQuotes(services, companyId).where('id', '=', id).executeTakeFirst());
  const rows = await services.db
    .selectFrom('audit')
    .leftJoin('users', 'users.id', 'audit.user_id')
    .select(['audit.id', 'action', 'details', 'audit.created_at', 'first_name', 'last_name'])
    .where('subject_id', '=', id)
    .where('action', 'in', Object.keys(TIMELINE))
    .orderBy('audit.id', 'desc')
    .execute();
  // A reason can name the customer, so the log itself holds none.
  const reasons = await services.db
    .selectFrom('price_reductions')
    .select(['id', 'reason'])
    .where('quote_id', '=', id)
    .execute();
  return rows.map(({ first_name, last_name, details, ...row }) => {
    const facts = fromJson(details);
    const reason = reasons.find(({ id }) => id === facts.reduction_id)?.reason;
    return {
      ...row,
      text: TIMELINE[row.action]?.({ ...facts, reason }) ?? '',
      author: fullName({ first_name, last_name }),
      pdf_path: typeof facts.pdf_path === 'string' ? facts.pdf_path : null,
    };
  });
}

import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { earliestDay, leadDaysOf } from '../../../shared/orders/lead-time.ts';
import { AWAITING_MEASURES, RUNNING } from '../../../shared/orders/status.ts';
import { LEGAL_DELIVERY_DAYS } from '../../../shared/quotes/payment-terms.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import type { Services } from '../core/services.ts';
import type { StoredOrder } from '../orders/read-orders.ts';
import { letterOf } from '../quotes/letter.ts';
import { deliveryTerm } from '../quotes/printed-terms.ts';
import { loadClosing } from './read-closing.ts';
import { lateTexts as texts } from './texts.ts';

/** The term runs from signing, or from the final sizes. For those that are not final yet, that is today at best. */
async function startOf({ db, now }: Services, quote: Quote): Promise<string> {
  if (!quote.measuring_pending) return dayOf(quote.decided_at ?? now());
  const released = await db
    .selectFrom('audit')
    .select('created_at')
    .where('subject_id', '=', quote.id)
    .where('action', '=', 'quote.released')
    .executeTakeFirst();
  return dayOf(released?.created_at ?? now());
}

/**
 * Why the order will not meet the delivery term that was signed for, or null. `offered` is a lead time that the dealer
 * has yet to accept.
 */
export async function lateness(
  services: Services,
  { order, quote }: { order: StoredOrder; quote: Quote },
  offered: number | null = null,
): Promise<string | null> {
  if (!RUNNING.includes(order.status)) return null;
  const start = await startOf(services, quote);
  const needed = offered === null ? order.lead_days : Math.max(offered, order.lead_days ?? 0);
  const expected =
    order.status === AWAITING_MEASURES
      ? earliestDay(start, needed)
      : (order.delivery_date_isp ?? order.earliest_delivery_date);
  if (!expected) return null;

  const letter = await letterOf(services, quote);
  const { deposit_cents } = await loadClosing(services, { companyId: quote.company_id, id: quote.id });
  const term = deliveryTerm(quote, letter, deposit_cents ?? 0);
  const named = letter.delivery_times.length > 0;
  const last = quote.delivery_weeks
    ? addDays(start, 7 * quote.delivery_weeks)
    : named
      ? earliestDay(start, leadDaysOf(quote.order_items))
      : deposit_cents && addDays(start, LEGAL_DELIVERY_DAYS);
  if (last) return expected > last ? texts.exceeded(term, last, expected) : null;
  // A catalogue's own words, such as 'circa 3 weken', are for the dealer to hold against a lead time that came since.
  return named && needed !== null ? texts.compare(term, expected) : null;
}

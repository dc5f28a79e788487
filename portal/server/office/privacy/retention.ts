import { RUNNING } from '../../../../shared/orders/status.ts';
import { isOnTerminal } from '../../../../shared/payments/status.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import type { Services } from '../../core/services.ts';
import type { Dossier } from './dossier.ts';
import { texts } from './texts.ts';

const YEARS = 7;

/** Erasing what is still being made, fitted or paid would leave that work without its address and its remarks. */
export function obstacleOf({ quotes, orders, jobs }: Dossier): string | null {
  const order = orders.find(({ status }) => RUNNING.includes(status));
  if (order) return texts.orderRuns(order.number);
  const job = jobs.find(({ status, order }) => status !== 'installed' && order.status !== 'Geannuleerd');
  if (job) return texts.assemblyRuns(job.order.number);
  const quote = quotes.find(({ payments }) => payments.some(isOnTerminal));
  return quote ? texts.paymentRuns(quote.row.number) : null;
}

/**
 * Only a signed quote is a sale to the consumer. It is kept for seven full years after the year of its last event:
 * the signing, a payment or reduction, or a status of its order such as the invoice. Null when nothing need be kept.
 */
export async function retainUntil(services: Services, { quotes: [quote] }: Dossier): Promise<string | null> {
  if (!quote?.closing) return null;
  const statuses = await services.db
    .selectFrom('audit')
    .select('created_at')
    .where('subject_id', '=', quote.closing.order_id)
    .where('action', 'in', ['order.placed', 'order.status_changed'])
    .execute();
  const moments = [quote.row, ...quote.payments, ...quote.reductions, ...statuses].map(({ created_at }) => created_at);
  const lastDay = `${Math.max(...moments.map((moment) => Number.parseInt(dayOf(moment), 10))) + YEARS}-12-31`;
  return lastDay >= dayOf(services.now()) ? lastDay : null;
}

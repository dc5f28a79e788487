import { sumOf } from '../../../shared/payments/due.ts';
import { asTaken, type Lowering } from '../../../shared/payments/reductions.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Services } from '../core/services.ts';

export interface Reduction extends Lowering {
  /** For the customer. One that came with a refund has none. */
  reason: string;
  day: string;
  at: string;
  undone_at: string | null;
}

/** All that ever came off a signed price, oldest first: by itself, with money back by hand, or with a refund. */
export async function reductionHistory({ db }: Services, quoteId: number): Promise<Reduction[]> {
  const payments = db.selectFrom('payments').where('quote_id', '=', quoteId).where('test', '=', 0);
  const bare = await db
    .selectFrom('price_reductions')
    .select(['amount_cents', 'vat_percent', 'reason', 'created_at as at', 'withdrawn_at as undone_at'])
    .where('quote_id', '=', quoteId)
    .orderBy('id')
    .execute();
  const byHand = await payments
    .select(['paid_cents', 'paid_on', 'created_at'])
    .where('reduction', '=', 1)
    .where('paid_cents', '<', 0)
    .orderBy('id')
    .execute();
  const refunds = await db
    .selectFrom('payment_returns')
    .select(['amount_cents', 'booked_at as at', 'undone_at'])
    .where('payment_id', 'in', payments.select('id'))
    .where('reduction', '=', 1)
    .orderBy('id')
    .execute();
  const paidOut = { vat_percent: null, reason: '', undone_at: null };
  return [
    ...bare.map((row) => ({ ...row, day: dayOf(row.at) })),
    ...byHand.map(({ paid_cents, paid_on, created_at: at }) => ({
      ...paidOut,
      ...{ amount_cents: -paid_cents, day: paid_on ?? dayOf(at), at },
    })),
    ...refunds.flatMap(({ at, ...row }) => (at ? { ...paidOut, ...row, day: dayOf(at), at } : [])),
  ].sort((a, b) => a.day.localeCompare(b.day) || a.at.localeCompare(b.at));
}

/** Those that hold. */
export async function reductionsOn(services: Services, quoteId: number): Promise<Reduction[]> {
  return (await reductionHistory(services, quoteId)).filter(({ undone_at }) => !undone_at);
}

/** What they take off this price. */
export async function reductionOn(services: Services, quoteId: number, price: number): Promise<number> {
  return sumOf(asTaken(price, await reductionsOn(services, quoteId)));
}

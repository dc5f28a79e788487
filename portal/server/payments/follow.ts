import { POLL_MS, phaseOf, TIME_OUT_MS } from '../../../shared/payments/status.ts';
import type { Routine } from '../core/area.ts';
import { DAY, HOUR, MINUTE, type Services, timestamp } from '../core/services.ts';
import { ageOf, cancelAndCheck, checkPayment } from './check-payment.ts';
import type { CardPayment } from './tables.ts';

/** A terminal takes no other payment while one is open, so one that nobody attends to is taken off it. */
const CANCEL_AFTER_MS = TIME_OUT_MS + 5 * MINUTE;
/** How long a payment that ended unpaid is still asked about. */
const WATCH_MS = DAY;
const AT_ONCE = 20;

function waitFor(services: Services, payment: CardPayment): number {
  const age = ageOf(services, payment);
  if (phaseOf(payment.status) === 'unpaid') return Math.max(MINUTE, age);
  return age < CANCEL_AFTER_MS ? POLL_MS : Math.min(HOUR, age / 15);
}

async function follow(services: Services, due: CardPayment): Promise<void> {
  const update = services.db.updateTable('payments').where('id', '=', due.id);
  // The conditional update picks one winner among the processes, and plans the next look before anything can go wrong.
  const claim = await update
    .where('check_at', '=', due.check_at)
    .set({ check_at: timestamp(services, waitFor(services, due)) })
    .executeTakeFirst();
  if (!claim.numUpdatedRows) return;

  const { payment, reachable, live } = await checkPayment(services, due);
  const [age, ended] = [ageOf(services, payment), phaseOf(payment.status) === 'unpaid'];
  if (live && (ended || (age > CANCEL_AFTER_MS && payment.status !== 'uncleared')))
    await cancelAndCheck(services, payment);
  else if (ended && age > (reachable ? WATCH_MS : 30 * WATCH_MS))
    await update.set({ check_at: null, api_key: null }).execute();
}

/** All that it needs is in the database, so a payment reaches its end without a browser, a webhook or this process. */
export const followPayments: Routine = {
  name: 'follow-payments',
  everyMs: POLL_MS,
  async run(services): Promise<void> {
    const due = await services.db
      .selectFrom('payments')
      .selectAll()
      .where('check_at', '<=', timestamp(services))
      .orderBy('check_at')
      .limit(AT_ONCE)
      .execute();
    const failed = (err: unknown): void => services.log.error({ err }, 'following a payment failed');
    await Promise.all(due.map((payment) => follow(services, payment as CardPayment).catch(failed)));
  },
};

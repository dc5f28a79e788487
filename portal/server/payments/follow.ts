import { PAYMENT_STATUSES, POLL_MS, phaseOf, TIME_OUT_MS } from '../../../shared/payments/status.ts';
import type { Routine } from '../core/area.ts';
import { DAY, HOUR, MINUTE, type Services, timestamp } from '../core/services.ts';
import { returnsOf } from './book-returns.ts';
import { ageOf, type Checked, cancelAndCheck, checkPayment, LINK_DAYS } from './check-payment.ts';
import { retireIfStale } from './retire-link.ts';
import type { CardPayment } from './tables.ts';

/** A terminal takes no other payment while one is open, so one that nobody attends to is taken off it. */
const CANCEL_AFTER_MS = TIME_OUT_MS + 5 * MINUTE;
/** How long a payment that has ended is still asked about. A transfer may take 60 days, and iDEAL is refunded for 730. */
const WATCH_MS = { terminal: DAY, link: (LINK_DAYS + 61) * DAY, settled: 730 * DAY };
const SETTLED = PAYMENT_STATUSES.filter((status) => phaseOf(status) === 'settled');

const between = (least: number, wait: number, most: number): number => Math.min(most, Math.max(least, wait));

async function waitFor(services: Services, payment: CardPayment): Promise<number> {
  const [age, phase] = [ageOf(services, payment), phaseOf(payment.status)];
  if (phase === 'settled') {
    const statuses = (await returnsOf(services, payment.id)).map(({ status }) => status);
    if (statuses.includes('starting')) return MINUTE;
    return statuses.includes('reserved') ? 6 * HOUR : between(6 * HOUR, age / 10, 7 * DAY);
  }
  if (payment.method === 'link') return between(2 * POLL_MS, age / 4, phase === 'open' ? HOUR : DAY);
  if (phase === 'unpaid') return Math.max(MINUTE, age);
  return age < CANCEL_AFTER_MS ? POLL_MS : Math.min(HOUR, age / 15);
}

function isWatched(services: Services, { payment, reachable }: Checked): boolean {
  const phase = phaseOf(payment.status);
  const watch = WATCH_MS[phase === 'settled' ? phase : payment.method === 'link' ? 'link' : 'terminal'];
  return phase === 'open' || ageOf(services, payment) <= watch + (reachable ? 0 : 29 * DAY);
}

async function follow(services: Services, due: CardPayment): Promise<void> {
  const update = services.db.updateTable('payments').where('id', '=', due.id);
  const wait = await waitFor(services, due);
  const next = timestamp(services, wait);
  // The conditional update picks one winner among the processes, and plans the next look before anything can go wrong.
  const claim = await update.where('check_at', '=', due.check_at).set({ check_at: next }).executeTakeFirst();
  if (!claim.numUpdatedRows) return;

  const checked = await checkPayment(services, due);
  const { payment, reachable, live } = checked;
  const unattended = ageOf(services, payment) > CANCEL_AFTER_MS && payment.status !== 'uncleared';
  const replan = update.where('check_at', '=', next);
  if (payment.method === 'terminal' && live && (phaseOf(payment.status) === 'unpaid' || unattended))
    await cancelAndCheck(services, payment);
  else if (!isWatched(services, checked))
    await replan.set({ check_at: null, api_key: null, payment_url: null }).execute();
  else if (reachable) await retireIfStale(services, payment);
  else if (wait > DAY) await replan.set({ check_at: timestamp(services, DAY) }).execute();
}

/** All that it needs is in the database, so a payment reaches its end without a browser, a webhook or this process. */
export const followPayments: Routine = {
  name: 'follow-payments',
  everyMs: POLL_MS,
  async run(services): Promise<void> {
    const due = services.db
      .selectFrom('payments')
      .selectAll()
      .where('check_at', '<=', timestamp(services))
      .orderBy('check_at');
    // Each kind has its own share, so that a backlog of paid ones never keeps a customer waiting.
    const payments = [
      ...(await due.where('status', 'not in', SETTLED).limit(20).execute()),
      ...(await due.where('status', 'in', SETTLED).limit(10).execute()),
    ];
    const failed = (err: unknown): void => services.log.error({ err }, 'following a payment failed');
    await Promise.all(payments.map((payment) => follow(services, payment as CardPayment).catch(failed)));
  },
};

import { type PaymentStatus, phaseOf } from '../../../shared/payments/status.ts';
import type { Author } from '../core/record.ts';
import { DAY, MINUTE, type Services, timestamp } from '../core/services.ts';
import { bookReturns, returnsOf } from './book-returns.ts';
import { ask } from './keys.ts';
import { withPayments } from './ledger.ts';
import { matchReturns } from './match-returns.ts';
import { changePayment, movePayment, type News, storedPayment } from './move-payment.ts';
import * as multisafepay from './multisafepay.ts';
import type { CardPayment } from './tables.ts';

/** A start that got no answer may still be on its way for this long. */
const START_GRACE_MS = MINUTE;
export const LINK_DAYS = 2;

const UNPAID = new Map<string, PaymentStatus>([
  ['initialized', 'initialized'],
  ['declined', 'declined'],
  ['uncleared', 'uncleared'],
  ['cancelled', 'cancelled'],
  ['void', 'cancelled'],
  ['expired', 'expired'],
]);
/** Money arrived, whatever became of it. Not `void`, which is also what a cancelled order shows. */
const ARRIVED = ['completed', 'partial_refunded', 'refunded', 'chargeback', 'chargedback'];

export interface Checked {
  payment: CardPayment;
  reachable: boolean;
  /** MultiSafepay can still take money for it, whatever we hold it to be. */
  live?: boolean;
}

export function ageOf(services: Services, { created_at }: CardPayment): number {
  return services.now().getTime() - Date.parse(created_at);
}

function hasArrived({ status, financial_status }: multisafepay.RemoteOrder): boolean {
  return ARRIVED.includes(status) || (status === 'shipped' && financial_status === 'completed');
}

/** Books what arrived and what went back, together. */
function settle(
  services: Services,
  author: Author,
  asked: CardPayment,
  remote: multisafepay.RemoteOrder,
): Promise<CardPayment> {
  return withPayments(services, asked.quote_id, async (tx) => {
    const known = await storedPayment(tx, asked.id);
    // Money moved while this answer was under way, and nothing says which is the later. So ask again.
    if (known.version !== asked.version) return changePayment(tx, known.id, { check_at: timestamp(tx) });
    // What arrived counts, also when it is not what was asked: or it would be charged again.
    const received_cents = remote.currency === 'EUR' ? remote.amount : 0;
    const status = received_cents === known.amount_cents ? 'completed' : 'wrong_amount';
    let payment = await movePayment(tx, author, known, { status, received_cents });
    // Of a wrong amount the first release kept only what was left after refunds.
    if (remote.amount_refunded && payment.received_cents < received_cents)
      payment = await changePayment(tx, payment.id, { received_cents });
    const stored = await returnsOf(tx, payment.id);
    return bookReturns(tx, null, payment, stored, matchReturns(stored, remote, payment.received_cents, tx.now()));
  });
}

const hasLapsed = (services: Services, payment: CardPayment): boolean =>
  payment.method === 'link' && ageOf(services, payment) > LINK_DAYS * DAY;

async function heed(
  services: Services,
  author: Author,
  payment: CardPayment,
  remote: multisafepay.RemoteOrder,
): Promise<Checked> {
  const settled = phaseOf(payment.status) === 'settled';
  if (hasArrived(remote) || (settled && multisafepay.isChargedBack(remote)))
    return { payment: await settle(services, author, payment, remote), reachable: true };
  const said = UNPAID.get(remote.status);
  if (!said || settled) return { payment, reachable: true };
  const live = phaseOf(said) === 'open';
  const status = live && said !== 'uncleared' && hasLapsed(services, payment) ? 'expired' : said;
  const moved = status === payment.status ? payment : await movePayment(services, author, payment, { status });
  return { payment: moved, reachable: true, live };
}

/** For an order that MultiSafepay does not know. That may also be a link that no one has opened. */
function presume(services: Services, payment: CardPayment): News | null {
  if (payment.status !== 'starting') return hasLapsed(services, payment) ? { status: 'expired' } : null;
  return ageOf(services, payment) < START_GRACE_MS ? null : { status: 'failed', onlyFrom: 'starting' };
}

/** Asks MultiSafepay, whose answer is the only thing that marks a payment paid. Never inside a transaction. */
export async function checkPayment(services: Services, known: CardPayment, author: Author = null): Promise<Checked> {
  const presumed = presume(services, known);
  const reply = await ask(services, known, multisafepay.getOrder);
  if (reply.kind === 'silent') return { payment: known, reachable: false };
  const code = reply.kind === 'refused' ? reply.code : null;
  const unknown = code === multisafepay.USED_OR_UNKNOWN_ID;
  const locked = code === multisafepay.BAD_KEY || (unknown && phaseOf(known.status) === 'settled');
  const key_refused = locked ? 1 : 0;
  if (key_refused !== known.key_refused) await changePayment(services, known.id, { key_refused });
  const payment: CardPayment = { ...known, key_refused };
  if (reply.kind === 'ok') return heed(services, author, payment, reply.data);
  if (locked || !unknown) return { payment, reachable: false };
  return { payment: presumed ? await movePayment(services, null, payment, presumed) : payment, reachable: true };
}

/** The answer to a cancel is not believed: the customer may have paid a moment earlier, and only the status tells. */
export async function cancelAndCheck(
  services: Services,
  payment: CardPayment,
  author: Author = null,
): Promise<Checked> {
  await ask(services, payment, multisafepay.cancelOrder);
  return checkPayment(services, payment, author);
}

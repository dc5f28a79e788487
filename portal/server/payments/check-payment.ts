import { type PaymentStatus, phaseOf } from '../../../shared/payments/status.ts';
import type { Author } from '../core/record.ts';
import { decrypt } from '../core/secrets.ts';
import { MINUTE, type Services } from '../core/services.ts';
import { movePayment, type News } from './move-payment.ts';
import * as multisafepay from './multisafepay.ts';
import type { CardPayment } from './tables.ts';
import { findTerminal } from './terminal.ts';

/** A start that got no answer may still be on its way for this long. */
const START_GRACE_MS = MINUTE;

const UNPAID = new Map<string, PaymentStatus>([
  ['initialized', 'initialized'],
  ['declined', 'declined'],
  ['uncleared', 'uncleared'],
  ['cancelled', 'cancelled'],
  ['void', 'cancelled'],
  ['expired', 'expired'],
]);

export interface Checked {
  payment: CardPayment;
  reachable: boolean;
  /** MultiSafepay can still take money for it, whatever we hold it to be. */
  live?: boolean;
}

export function ageOf(services: Services, { created_at }: CardPayment): number {
  return services.now().getTime() - Date.parse(created_at);
}

/** The key that started it, and the dealer's present one. */
export async function keysOf(services: Services, payment: CardPayment): Promise<string[]> {
  const sealed = [payment.api_key, (await findTerminal(services, payment.company_id))?.api_key];
  return [...new Set(sealed.flatMap((key) => (key ? decrypt(services.secret, key) : [])))];
}

async function ask<T>(
  services: Services,
  payment: CardPayment,
  call: (services: Services, key: string, id: string) => Promise<multisafepay.Reply<T>>,
): Promise<multisafepay.Reply<T>> {
  for (const key of await keysOf(services, payment)) {
    const reply = await call(services, key, payment.transaction_id);
    if (reply.kind !== 'refused' || reply.code !== multisafepay.BAD_KEY) return reply;
  }
  return { kind: 'silent' };
}

function newsOf(payment: CardPayment, remote: multisafepay.RemoteOrder): News | null {
  const { status, amount, currency } = remote;
  if (status === 'refunded' || status === 'chargedback') return { status: 'refunded', paid_cents: 0 };
  if (status === 'completed' || status === 'partial_refunded') {
    // What arrived counts, also when it is not what was asked: or it would be charged again.
    const paid_cents = currency === 'EUR' ? Math.max(0, amount - (remote.amount_refunded ?? 0)) : 0;
    return { status: currency === 'EUR' && amount === payment.amount_cents ? 'completed' : 'wrong_amount', paid_cents };
  }
  const ours = UNPAID.get(status);
  return ours ? { status: ours } : null;
}

/** Asks MultiSafepay, whose answer is the only thing that marks a payment paid. Never inside a transaction. */
export async function checkPayment(services: Services, payment: CardPayment, author: Author = null): Promise<Checked> {
  const age = ageOf(services, payment);
  const reply = await ask(services, payment, multisafepay.getOrder);
  if (reply.kind === 'ok') {
    const news = newsOf(payment, reply.data);
    if (!news) return { payment, reachable: true };
    const live = phaseOf(news.status) === 'open';
    const moved = news.status === payment.status && live ? payment : await movePayment(services, author, payment, news);
    return { payment: moved, reachable: true, live };
  }
  const unknown = reply.kind === 'refused' && reply.code === multisafepay.USED_OR_UNKNOWN_ID;
  if (!unknown || age < START_GRACE_MS || payment.status !== 'starting') return { payment, reachable: unknown };
  const failed = await movePayment(services, null, payment, { status: 'failed', onlyFrom: 'starting' });
  return { payment: failed, reachable: true };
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

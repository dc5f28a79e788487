// MultiSafepay as its documentation describes it. Nothing here comes from our adapter, so that the two can disagree.
import { createHmac, randomInt } from 'node:crypto';
import { paymentWebhook } from '../../../../shared/api/payments/payments.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import type { Tables } from '../../core/db/schema.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { fromJson, toJson } from '../../core/db/values.ts';
import { decrypt } from '../../core/secrets.ts';
import { type Services, timestamp } from '../../core/services.ts';

interface Refund {
  transaction_id: number;
  amount: number;
  description: string;
  created: string;
  cancelled?: boolean;
}

export interface Details {
  link?: {
    description: string;
    redirect_url: string;
    cancel_url: string;
    until: string;
    opened: number;
    closed?: boolean;
  };
  refunds?: Refund[];
}

export type Order = Omit<Tables['simulated_orders'], 'details'> & Details;

const MAX_OPENINGS = 20;
const WAITING = ['initialized', 'declined', 'uncleared'];
const CHARGED_BACK = ['void', 'chargeback', 'chargedback'];

const refundedOf = ({ refunds = [] }: Order): number =>
  refunds.reduce((sum, { amount, cancelled }) => sum + (cancelled ? 0 : amount), 0);

/** A refund waits until midnight. */
const isReserved = ({ now }: Services, { created, cancelled }: Refund): boolean =>
  !cancelled && dayOf(created) === dayOf(now());

export function opens(services: Services, { link, status }: Order): boolean {
  const again = ['initialized', 'declined', 'cancelled', 'expired'].includes(status);
  return !!link && again && !link.closed && link.opened <= MAX_OPENINGS && link.until > timestamp(services);
}

/** The `data` of `GET /orders/{id}`, and the body of a webhook. */
export function dataOf(services: Services, order: Order): object {
  const { order_id, status, amount_cents, refunds } = order;
  const related = refunds?.map((refund) => ({
    ...{
      transaction_id: refund.transaction_id,
      amount: refund.amount,
      currency: 'EUR',
      description: refund.description,
    },
    created: refund.created.slice(0, 19),
    status: refund.cancelled ? 'cancelled' : isReserved(services, refund) ? 'reserved' : 'completed',
  }));
  // An order from before refunds were listed.
  const amount_refunded = status === 'refunded' ? amount_cents : refundedOf(order);
  return {
    order_id,
    status,
    currency: 'EUR',
    amount: amount_cents,
    amount_refunded,
    related_transactions: related ?? null,
  };
}

/** Lets `change` alter an order, one caller at a time: of a payment and a cancel at the same moment, one wins. */
export function withOrder<T>(services: Services, id: string, change: (order: Order) => T): Promise<T | undefined> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `simulated ${id}`);
    const row = await tx.db.selectFrom('simulated_orders').selectAll().where('order_id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    const order: Order = { ...row, ...fromJson(row.details) };
    const before = JSON.stringify(order);
    const result = change(order);
    const { status, amount_cents, link, refunds } = order;
    if (JSON.stringify(order) !== before) {
      const changes = { status, amount_cents, details: toJson<Details>({ link, refunds }) };
      await tx.db.updateTable('simulated_orders').set(changes).where('order_id', '=', id).execute();
    }
    return result;
  });
}

/** An amount of 0, or none, refunds everything. Returns the refund's id, or null when it is refused. */
export function refund(services: Services, order: Order, asked: number | undefined, description = ''): number | null {
  const left = order.amount_cents - refundedOf(order);
  const amount = asked || left;
  if (order.status !== 'completed' || amount > left) return null;
  const transaction_id = randomInt(1, 2 ** 31);
  order.refunds = [...(order.refunds ?? []), { transaction_id, amount, description, created: timestamp(services) }];
  if (amount === left) order.status = 'refunded';
  return transaction_id;
}

export function cancel(order: Order): boolean {
  if (order.link) order.link.closed = true;
  if (!WAITING.includes(order.status)) return false;
  order.status = 'cancelled';
  return true;
}

/** Does what a customer, their bank or the dealer at the dashboard would. Returns whether that is possible now. */
export function play(services: Services, order: Order, deed: string, amount?: number): boolean {
  if (deed === 'refunded') return refund(services, order, amount) !== null;
  if (deed === 'refund_cancelled') {
    const reserved = order.refunds?.findLast((one) => isReserved(services, one));
    if (reserved) reserved.cancelled = true;
    if (reserved && order.status === 'refunded') order.status = 'completed';
    return !!reserved;
  }
  // Closing a link does not stop an attempt that is already at the bank.
  const attempting =
    WAITING.includes(order.status) || (!!order.link?.opened && ['cancelled', 'expired'].includes(order.status));
  const disputed = order.status === 'completed' && CHARGED_BACK.includes(deed);
  const reversed = ['chargeback', 'chargedback'].includes(order.status) && deed === 'completed';
  if (!disputed && !reversed && !(attempting && !deed.startsWith('charge'))) return false;
  Object.assign(order, { status: deed }, attempting && amount !== undefined && { amount_cents: amount });
  return true;
}

/** Only ever to this process, whichever URL the order named. */
export async function notify(services: Services, order: Order): Promise<void> {
  if (!order.notifies) return;
  const seconds = String(Math.floor(services.now().getTime() / 1000));
  const body = JSON.stringify(dataOf(services, order));
  const query = new URLSearchParams({ transactionid: order.order_id, timestamp: seconds });
  const hex = createHmac('sha512', decrypt(services.secret, order.api_key)).update(`${seconds}:${body}`).digest('hex');
  await fetch(`${services.config.localUrl}${paymentWebhook.path}?${query}`, {
    method: 'POST',
    headers: { Auth: btoa(`${seconds}:${hex}`), 'Content-Type': 'application/json' },
    body,
    signal: AbortSignal.timeout(services.config.terminal.timeoutMs),
  })
    .then((response) => response.text())
    .catch((err: unknown) => services.log.warn({ err }, 'simulated webhook failed'));
}

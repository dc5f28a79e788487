import type { CustomerLedger } from '../../../shared/api/payments/online.ts';
import { AWAITING_MEASURES } from '../../../shared/orders/status.ts';
import { depositNow, dueOf } from '../../../shared/payments/due.ts';
import type { MailBlock } from '../core/mail/render.ts';
import { DAY, type Services, timestamp } from '../core/services.ts';
import { customerPage } from './link.ts';
import { payTexts } from './payment-texts.ts';
import { reductionOn } from './reductions.ts';

/** How long after signing an open amount keeps the customer's page alive, and how long a payment there does. */
const OWING_MS = 365 * DAY;
const PAID_MS = 30 * DAY;

export interface AmountDue extends Pick<CustomerLedger, 'due' | 'online'> {
  /** The customer's page, while it takes a payment. */
  pay_url: string | null;
  /** Something is open, and is not asked for until the dealer has settled a shortfall. */
  held: boolean;
  /** The customer's address. */
  email: string;
  /** The total and its deposit as they now stand. */
  terms: { total: number; deposit: number };
}

/** For a signed quote; otherwise null. It stands here, below `payments`, since the mails of earlier areas offer it. */
export async function readAmountDue(services: Services, quoteId: number): Promise<AmountDue | null> {
  const { db } = services;
  const sale = await db
    .selectFrom('closings')
    .innerJoin('quotes', 'quotes.id', 'closings.quote_id')
    .innerJoin('customers', 'customers.id', 'quotes.customer_id')
    .innerJoin('orders', 'orders.id', 'closings.order_id')
    .leftJoin('website_keys', 'website_keys.company_id', 'quotes.company_id')
    .select(['quotes.id', 'quotes.revision', 'quotes.created_at', 'quotes.decided_at', 'customers.email'])
    .select([
      'quotes.total_cents as signed_cents',
      'closings.total_cents',
      'closings.deposit_cents',
      'closings.short_from',
      'orders.status',
      'orders.on_request',
      'website_keys.test',
    ])
    .where('closings.quote_id', '=', quoteId)
    .executeTakeFirst();
  if (!sale) return null;
  const { total_cents, deposit_cents, status, email } = sale;
  const payments = await db
    .selectFrom('payments')
    .select(['received_cents', 'paid_cents', 'transaction_id', 'test'])
    .where('quote_id', '=', quoteId)
    .execute();
  const paid_cents = payments.reduce((sum, payment) => sum + payment.paid_cents, 0);
  const reduction_cents = await reductionOn(services, quoteId, total_cents);
  const total_now_cents = total_cents - reduction_cents;
  const deposit_now_cents = depositNow(deposit_cents, sale.signed_cents, total_now_cents, paid_cents);
  const balance_cents = total_now_cents - paid_cents;
  const owed = { deposit_now_cents, paid_cents, reduction_cents, balance_cents, payments };
  const open = status === 'Geannuleerd' ? null : dueOf(owed, status !== AWAITING_MEASURES && !sale.on_request);
  const held = !!open && sale.short_from !== null;
  const due = held ? null : open;
  // Erasure takes the address, and no page may come back to life after it.
  const online = sale.test === 0 && email !== '' && (sale.decided_at ?? '') > timestamp(services, -OWING_MS);
  const terms = { total: total_now_cents, deposit: deposit_now_cents };
  return { due, held, online, email, terms, pay_url: online && due ? customerPage(services, sale) : null };
}

/** Whether the customer's page is still needed to pay, or to come back to from the bank. */
export async function isBeingPaid(services: Services, quoteId: number): Promise<boolean> {
  const amount = await readAmountDue(services, quoteId);
  if (!amount?.email) return false;
  if (amount.pay_url || (amount.online && amount.held)) return true;
  return !!(await services.db
    .selectFrom('payments')
    .select('id')
    .where('quote_id', '=', quoteId)
    .where('method', '=', 'link')
    .where('test', '=', 0)
    .where('created_at', '>', timestamp(services, -PAID_MS))
    .executeTakeFirst());
}

/** The button in a mail to `to`. Only the quote's own customer gets it, since their page shows the whole quote. */
export async function payBlocks(
  services: Services,
  quoteId: number | null,
  to: string,
  only?: 'deposit',
): Promise<MailBlock[]> {
  const amount = quoteId === null ? null : await readAmountDue(services, quoteId);
  if (!amount?.due || !amount.pay_url || amount.email !== to || (only && amount.due.kind !== only)) return [];
  return [payTexts.due[amount.due.kind](amount.due.cents), { button: payTexts.pay, url: amount.pay_url }];
}

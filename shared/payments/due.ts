import type { CustomerLedger } from '../api/payments/online.ts';
import type { Ledger, Payment, PaymentReturn } from '../api/payments/payments.ts';
import { scaleCents } from '../pricing/money.ts';
import { halfOf } from './status.ts';

interface Owed extends Pick<Ledger, 'deposit_now_cents' | 'paid_cents' | 'reduction_cents' | 'balance_cents'> {
  payments: (Pick<Payment, 'received_cents' | 'paid_cents' | 'transaction_id'> & { test: boolean | number })[];
}

/**
 * The signed deposit keeps its share of a total that has fallen. It never rises, and rounding never takes it over half.
 * One that has been paid stands, for as long as it is a part of the total.
 */
export function depositNow(deposit: number | null, signed: number, total: number, paid: number): number {
  if (!deposit || total >= signed || (paid >= deposit && total > deposit)) return deposit ?? 0;
  if (total <= 0) return 0;
  const cents = scaleCents(deposit, total, signed);
  return deposit <= halfOf(signed) ? Math.min(cents, halfOf(total)) : cents;
}

/** What is left of the deposit. Money that went back for a price reduction is not asked for again. */
export function depositDue({ deposit_now_cents, paid_cents, reduction_cents, balance_cents, payments }: Owed): number {
  const returned = payments.reduce(
    (sum, one) => sum + Math.max(0, (one.transaction_id && !one.test ? one.received_cents : 0) - one.paid_cents),
    0,
  );
  return Math.max(0, Math.min(deposit_now_cents - paid_cents - Math.min(returned, reduction_cents), balance_cents));
}

/** What a customer is asked to pay: the deposit first, and the rest once it is `final`. */
export function dueOf(owed: Owed, final: boolean): CustomerLedger['due'] {
  const deposit = depositDue(owed);
  if (deposit > 0) return { kind: 'deposit', cents: deposit };
  return final && owed.balance_cents > 0 ? { kind: 'balance', cents: owed.balance_cents } : null;
}

export function isCounted({ status }: Pick<PaymentReturn, 'status'>): boolean {
  return status === 'reserved' || status === 'completed';
}

export function sumOf(amounts: { amount_cents: number }[]): number {
  return amounts.reduce((sum, { amount_cents }) => sum + amount_cents, 0);
}

import type { CustomerLedger } from '../api/payments/online.ts';
import type { Ledger, PaymentReturn } from '../api/payments/payments.ts';

type Owed = Pick<Ledger, 'deposit_cents' | 'paid_cents' | 'reduction_cents' | 'balance_cents'>;

/** What is left of the agreed deposit. A price reduction counts towards it, so it never comes to more than its share. */
export function depositDue({ deposit_cents, paid_cents, reduction_cents, balance_cents }: Owed): number {
  return Math.max(0, Math.min((deposit_cents ?? 0) - paid_cents - reduction_cents, balance_cents));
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

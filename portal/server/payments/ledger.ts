import type { Ledger } from '../../../shared/api/payments/payments.ts';
import type { AuditAction } from '../../../shared/audit/actions.ts';
import { phaseOf } from '../../../shared/payments/status.ts';
import { loadClosing } from '../closing/read-closing.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { findOrder } from '../orders/read-orders.ts';
import type { QuoteKey } from '../quotes/stored-quote.ts';
import type { StoredPayment } from './tables.ts';
import { texts } from './texts.ts';

export async function readLedger(services: Services, key: QuoteKey): Promise<Ledger> {
  const { total_cents, deposit_cents, order_id, quote } = await loadClosing(services, key);
  const order = await findOrder(services, quote.company_id, order_id);
  const order_cancelled = order.status === 'Geannuleerd';
  const on_request = order.on_request === 1 && !order_cancelled;
  const payments = await services.db
    .selectFrom('payments')
    .select(['id', 'method', 'status', 'amount_cents', 'paid_cents', 'paid_on', 'note', 'transaction_id', 'created_at'])
    .where('quote_id', '=', key.id)
    .orderBy('id')
    .execute();
  const paid_cents = payments.reduce((sum, payment) => sum + payment.paid_cents, 0);
  return {
    total_cents,
    deposit_cents,
    paid_cents,
    balance_cents: total_cents - paid_cents,
    order_cancelled,
    on_request,
    payments,
  };
}

/** Whatever changes what is paid on one quote takes turns, whichever tablet, webhook or process it comes from. */
export function withPayments<T>(services: Services, quoteId: number, work: (tx: Services) => Promise<T>): Promise<T> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `payments ${quoteId}`);
    return work(tx);
  });
}

/** 409 while the terminal can still take money, or when the balance is not the one that the user saw. */
export function requireQuiet({ payments, balance_cents }: Ledger, seen: number | undefined): void {
  const running = payments.find(({ status }) => phaseOf(status) === 'open');
  if (running) throw conflict(texts.running, { transaction_id: running.transaction_id });
  if (seen !== undefined && seen !== balance_cents) throw conflict(texts.balanceChanged(balance_cents));
}

export function requirePayable({ balance_cents }: Ledger, cents: number): void {
  if (balance_cents <= 0) throw conflict(texts.paidInFull);
  if (cents <= 0) throw invalid('amount_cents', texts.amountNeeded);
  if (cents > balance_cents) throw invalid('amount_cents', texts.aboveBalance(balance_cents));
}

/** The audit row, under the quote so that its timeline shows it. */
export function recordOnQuote(
  tx: Services,
  author: Author,
  action: AuditAction,
  payment: StoredPayment,
): Promise<void> {
  const { id, quote_id, company_id, method, status, amount_cents, paid_cents, transaction_id } = payment;
  return record(tx, author, {
    action,
    subject_id: quote_id,
    company_id,
    details: { payment_id: id, method, status, amount_cents, paid_cents, transaction_id },
  });
}

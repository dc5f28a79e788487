import type { Ledger, Payment, PaymentReturn } from '../../../shared/api/payments/payments.ts';
import type { AuditAction } from '../../../shared/audit/actions.ts';
import { depositNow, isCounted, sumOf } from '../../../shared/payments/due.ts';
import { isOnTerminal, phaseOf } from '../../../shared/payments/status.ts';
import { loadClosing } from '../closing/read-closing.ts';
import { readShortfall } from '../closing/shortfall.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { findOrder } from '../orders/read-orders.ts';
import { readAmountDue } from '../quotes/amount-due.ts';
import { reductionOn } from '../quotes/reductions.ts';
import type { QuoteKey } from '../quotes/stored-quote.ts';
import type { StoredPayment, StoredReturn } from './tables.ts';
import { texts } from './texts.ts';

export function presentReturn({ id, kind, status, amount_cents, reduction, created_at }: StoredReturn): PaymentReturn {
  return { id, kind, status, amount_cents, reduction: reduction === 1, created_at };
}

function present(payment: StoredPayment, all: StoredReturn[]): Payment {
  const { id, method, status, amount_cents, received_cents, paid_cents, paid_on, note, transaction_id } = payment;
  const returns = all.filter(({ payment_id }) => payment_id === id);
  const gone = sumOf(returns.filter((one) => isCounted(one) || one.status === 'starting'));
  return {
    ...{ id, method, status, amount_cents, received_cents, paid_cents, paid_on, note, transaction_id },
    refundable_cents: transaction_id ? Math.max(0, received_cents - gone) : 0,
    returns: returns.map(presentReturn),
    reduction: payment.reduction === 1,
    test: payment.test === 1,
    key_refused: payment.key_refused === 1 && phaseOf(status) !== 'unpaid',
    created_at: payment.created_at,
  };
}

/** Too much in all; or the last money to arrive was a deposit that had been paid already. */
function surplusOf(stored: StoredPayment[], payments: Payment[], balance: number): Ledger['surplus'] {
  if (payments.some(({ returns }) => returns.some(({ status }) => status === 'starting'))) return null;
  const arrived = stored
    .filter(({ paid_cents }) => paid_cents !== 0)
    .sort((a, b) => (b.ended_at ?? '').localeCompare(a.ended_at ?? '') || b.id - a.id);
  if (balance < 0) {
    const payment = arrived.find(({ transaction_id }) => transaction_id);
    return payment ? { payment_id: payment.id, cents: Math.min(-balance, payment.paid_cents) } : null;
  }
  const [last] = arrived;
  return last?.twice_cents && last.twice_cents === last.paid_cents
    ? { payment_id: last.id, cents: last.paid_cents }
    : null;
}

export async function readLedger(services: Services, key: QuoteKey): Promise<Ledger> {
  const { total_cents: sold_cents, deposit_cents, short_from, order_id, quote } = await loadClosing(services, key);
  const order = await findOrder(services, quote.company_id, order_id);
  const order_cancelled = order.status === 'Geannuleerd';
  const on_request = order.on_request === 1 && !order_cancelled;
  const ofQuote = services.db.selectFrom('payments').where('quote_id', '=', key.id);
  const stored = await ofQuote.selectAll().orderBy('id').execute();
  const returns = await services.db
    .selectFrom('payment_returns')
    .selectAll()
    .where('payment_id', 'in', ofQuote.select('id'))
    .orderBy('id')
    .execute();
  const payments = stored.map((payment) => present(payment, returns));
  const paid_cents = payments.reduce((sum, payment) => sum + payment.paid_cents, 0);
  const reduction_cents = await reductionOn(services, key.id, sold_cents);
  const reductions = await services.db
    .selectFrom('price_reductions')
    .select(['id', 'amount_cents', 'vat_percent', 'reason', 'created_at', 'withdrawn_at'])
    .where('quote_id', '=', key.id)
    .orderBy('id')
    .execute();
  const total_cents = sold_cents - reduction_cents;
  const balance_cents = total_cents - paid_cents;
  return {
    ...{
      total_cents,
      reduction_cents,
      reductions,
      deposit_cents,
      paid_cents,
      balance_cents,
      order_cancelled,
      on_request,
      payments,
    },
    deposit_now_cents: depositNow(deposit_cents, quote.total_cents, total_cents, paid_cents),
    shortfall: short_from === null ? null : await readShortfall(services, key),
    surplus: surplusOf(stored, payments, balance_cents),
    pay_url: (await readAmountDue(services, key.id))?.pay_url ?? null,
  };
}

export function ledgerOf(services: Services, { company_id, quote_id }: StoredPayment): Promise<Ledger> {
  return readLedger(services, { companyId: company_id, id: quote_id });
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
  const running = payments.find(isOnTerminal);
  if (running) throw conflict(texts.running, { transaction_id: running.transaction_id });
  if (seen !== undefined && seen !== balance_cents) throw conflict(texts.balanceChanged(balance_cents));
}

export function requirePayable({ balance_cents }: Ledger, cents: number): void {
  if (balance_cents <= 0) throw conflict(texts.paidInFull);
  if (cents <= 0) throw invalid('amount_cents', texts.amountNeeded);
  if (cents > balance_cents) throw invalid('amount_cents', texts.aboveBalance(balance_cents));
}

export function requireReducible({ total_cents }: Ledger, cents: number): void {
  if (cents > total_cents) throw invalid('amount_cents', texts.aboveTotal(total_cents));
}

/** The audit row, under the quote so that its timeline shows it. A trial is no money, and stays out of that. */
export function recordOnQuote(
  tx: Services,
  author: Author,
  action: AuditAction,
  payment: StoredPayment,
  more: { returned_cents?: number; reduction?: true } = {},
): Promise<void> {
  const { id, quote_id, company_id, method, status, amount_cents, paid_cents, transaction_id } = payment;
  return record(tx, author, {
    action: payment.test ? 'quote.payment_tried' : action,
    subject_id: quote_id,
    company_id,
    details: { payment_id: id, method, status, amount_cents, paid_cents, transaction_id, ...more },
  });
}

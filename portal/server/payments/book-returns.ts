import type { AuditAction } from '../../../shared/audit/actions.ts';
import { isCounted, sumOf } from '../../../shared/payments/due.ts';
import type { PaymentStatus } from '../../../shared/payments/status.ts';
import type { Author } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { recordOnQuote } from './ledger.ts';
import type { Return } from './match-returns.ts';
import { changePayment } from './move-payment.ts';
import type { CardPayment, StoredReturn } from './tables.ts';
import { tell } from './tell.ts';
import { returnTexts } from './texts.ts';

const ACTIONS = {
  refunded: 'quote.payment_refunded',
  chargedBack: 'quote.payment_charged_back',
  refundCancelled: 'quote.payment_restored',
  chargebackReversed: 'quote.payment_restored',
  refundFailed: 'quote.refund_failed',
} satisfies Record<string, AuditAction>;

export function returnsOf({ db }: Services, paymentId: number): Promise<StoredReturn[]> {
  return db.selectFrom('payment_returns').selectAll().where('payment_id', '=', paymentId).orderBy('id').execute();
}

function eventOf(was: StoredReturn | undefined, row: Return): keyof typeof ACTIONS | null {
  // A new row that has been booked is a part of an earlier one.
  const counted = was ? isCounted(was) : !!row.booked_at;
  if (counted === isCounted(row))
    return was?.status === 'starting' && row.status !== 'starting' ? 'refundFailed' : null;
  if (row.kind === 'refund') return counted ? 'refundCancelled' : 'refunded';
  return counted ? 'chargebackReversed' : 'chargedBack';
}

async function store(tx: Services, payment_id: number, row: Return): Promise<void> {
  const { id, kind, status, amount_cents, remote_id } = row;
  const now = timestamp(tx);
  const booked_at = row.booked_at ?? (isCounted(row) ? now : null);
  const undone_at = booked_at && !isCounted(row) ? (row.undone_at ?? now) : null;
  const values = { status, amount_cents, remote_id, booked_at, undone_at };
  if (id) await tx.db.updateTable('payment_returns').set(values).where('id', '=', id).execute();
  else
    await tx.db
      .insertInto('payment_returns')
      .values({ ...values, payment_id, kind, created_at: booked_at ?? now })
      .execute();
}

function statusOf({ received_cents, amount_cents }: CardPayment, counted: Return[]): PaymentStatus {
  if (counted.some(({ kind }) => kind === 'chargeback')) return 'charged_back';
  if (counted.length > 0 && sumOf(counted) >= received_cents) return 'refunded';
  return received_cents === amount_cents ? 'completed' : 'wrong_amount';
}

/**
 * The one way in which money goes back, or stops doing so: makes `rows` the payment's returns, and moves the balance.
 * Call it within `withPayments`. The adviser is told of all that no `author` is there to see.
 */
export async function bookReturns(
  tx: Services,
  author: Author,
  payment: CardPayment,
  stored: StoredReturn[],
  rows: Return[],
): Promise<CardPayment> {
  const changes = rows
    .map((row) => ({ row, was: stored.find(({ id }) => id === row.id) }))
    .filter(({ row, was }) =>
      (['status', 'amount_cents', 'remote_id'] as const).some((name) => row[name] !== was?.[name]),
    );
  if (changes.length === 0) return payment;
  for (const { row } of changes) await store(tx, payment.id, row);
  const counted = rows.filter(isCounted);
  const after = await changePayment(tx, payment.id, {
    status: statusOf(payment, counted),
    paid_cents: payment.test ? 0 : Math.max(0, payment.received_cents - sumOf(counted)),
    version: payment.version + 1,
  });
  for (const { row, was } of changes) {
    const event = eventOf(was, row);
    if (!event) continue;
    await recordOnQuote(tx, author, ACTIONS[event], after, {
      returned_cents: row.amount_cents,
      ...(!!row.reduction && { reduction: true }),
    });
    const asked = was?.status === 'starting' && (author !== null || event === 'refunded');
    const { subject, news } = returnTexts[event];
    if (!asked) await tell(tx, { ...after, user_id: row.user_id ?? after.user_id }, subject, news(row.amount_cents));
  }
  return after;
}

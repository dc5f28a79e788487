import { type PaymentStatus, phaseOf } from '../../../shared/payments/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Author } from '../core/record.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { ledgerOf, recordOnQuote, withPayments } from './ledger.ts';
import type { CardPayment } from './tables.ts';
import { tell } from './tell.ts';
import { messageOf, texts } from './texts.ts';

export interface News {
  status: PaymentStatus;
  received_cents?: number;
  note?: string;
  /** It counts only for a payment that still has this status. */
  onlyFrom?: PaymentStatus;
}

export async function storedPayment({ db }: Services, id: number): Promise<CardPayment> {
  return (await db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirstOrThrow()) as CardPayment;
}

export async function changePayment({ db }: Services, id: number, changes: Partial<CardPayment>): Promise<CardPayment> {
  const update = db.updateTable('payments').set(changes).where('id', '=', id);
  return (await update.returningAll().executeTakeFirstOrThrow()) as CardPayment;
}

/** News comes twice and out of order, so a payment only moves forward: open, then unpaid, then settled. */
function isForward(payment: CardPayment, { status, onlyFrom }: News): boolean {
  if (onlyFrom && payment.status !== onlyFrom) return false;
  const from = phaseOf(payment.status);
  if (from === 'settled') return false;
  if (from === 'open') return status !== payment.status;
  // A link can be opened again after an attempt that ended.
  if (payment.method === 'link' && status === 'uncleared') return true;
  // What we only presumed gives way to what MultiSafepay says.
  const presumed = payment.status === 'abandoned' || payment.status === 'failed';
  return phaseOf(status) === 'settled' || (presumed && (status === 'cancelled' || status === 'expired'));
}

/** What is more than the balance; or all of it, when this very amount came in another way since it was asked. */
async function paidTwice(tx: Services, payment: CardPayment, cents: number): Promise<number> {
  const { paid_cents, balance_cents } = await ledgerOf(tx, payment);
  if (paid_cents - (payment.paid_before_cents ?? paid_cents) === cents) return cents;
  return Math.min(cents, Math.max(0, cents - balance_cents));
}

/** What nobody at the counter may have seen, and the books depend on. */
async function announce(tx: Services, before: CardPayment, after: CardPayment): Promise<void> {
  const online = after.method === 'link';
  const late = !online && phaseOf(before.status) === 'unpaid';
  const ledger = online ? await ledgerOf(tx, after) : null;
  const warnings = [
    after.status === 'wrong_amount' ? messageOf(after) : late && texts.paidAfterAll(after.paid_cents),
    after.twice_cents > 0 && texts.paidTwice(after.twice_cents),
    ledger?.order_cancelled ? texts.paidCancelled : ledger?.shortfall && texts.paidShort,
  ].filter(Boolean);
  if (warnings.length > 0) await tell(tx, after, online ? texts.checkLink : texts.checkPayment, warnings.join(' '));
  else if (online) await tell(tx, after, texts.paidOnline, texts.received(after.paid_cents));
}

/** The one way in which a payment through MultiSafepay gets to be paid, or not. Returns it as it then stands. */
export function movePayment(services: Services, author: Author, known: CardPayment, news: News): Promise<CardPayment> {
  return withPayments(services, known.quote_id, async (tx) => {
    const before = await storedPayment(tx, known.id);
    if (!isForward(before, news)) return before;
    const { status, received_cents = 0, note = '' } = news;
    const phase = phaseOf(status);
    const paid_cents = before.test ? 0 : received_cents;
    const after = await changePayment(tx, known.id, {
      ...{ status, note },
      ended_at: phase === 'open' ? null : timestamp(tx),
      ...(phase === 'settled' && {
        ...{ received_cents, paid_cents, paid_on: dayOf(tx.now()), payment_url: null },
        twice_cents: await paidTwice(tx, before, paid_cents),
        check_at: timestamp(tx, HOUR),
        version: before.version + 1,
      }),
    });
    await recordOnQuote(tx, author, phase === 'settled' ? 'quote.payment_received' : 'quote.payment_changed', after);
    if (phase === 'settled') await announce(tx, before, after);
    return after;
  });
}

import { type PaymentStatus, phaseOf } from '../../../shared/payments/status.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { tellAdviser } from '../closing/mails.ts';
import { loadClosing } from '../closing/read-closing.ts';
import type { Author } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { recordOnQuote, withPayments } from './ledger.ts';
import type { CardPayment } from './tables.ts';
import { messageOf, texts } from './texts.ts';

export interface News {
  status: PaymentStatus;
  paid_cents?: number;
  note?: string;
  /** It counts only for a payment that still has this status. */
  onlyFrom?: PaymentStatus;
}

/** News comes twice and out of order, so a payment only moves forward: open, then unpaid, then settled, then given back. */
function isForward(payment: CardPayment, { status, paid_cents = 0, onlyFrom }: News): boolean {
  if (onlyFrom && payment.status !== onlyFrom) return false;
  const from = phaseOf(payment.status);
  if (from === 'settled') return phaseOf(status) === 'settled' && paid_cents < payment.paid_cents;
  if (from === 'open') return status !== payment.status;
  // What we only presumed gives way to what MultiSafepay says.
  const presumed = payment.status === 'abandoned' || payment.status === 'failed';
  return phaseOf(status) === 'settled' || (presumed && (status === 'cancelled' || status === 'expired'));
}

/** What nobody at the counter may have seen, and the books depend on. */
function surprise(before: CardPayment, after: CardPayment): string | null {
  if (after.status === 'wrong_amount') return messageOf(after);
  const late = phaseOf(before.status) === 'unpaid' && after.status === 'completed';
  return late ? texts.paidAfterAll(after.paid_cents) : null;
}

/** The one way in which a terminal payment changes. Returns it as it then stands. */
export function movePayment(services: Services, author: Author, known: CardPayment, news: News): Promise<CardPayment> {
  return withPayments(services, known.quote_id, async (tx) => {
    const stored = tx.db.selectFrom('payments').selectAll().where('id', '=', known.id);
    const before = (await stored.executeTakeFirstOrThrow()) as CardPayment;
    if (!isForward(before, news)) return before;
    const { status, paid_cents = 0, note = '' } = news;
    const phase = phaseOf(status);
    const changes = {
      ...{ status, paid_cents, note },
      received_cents: Math.max(before.received_cents, paid_cents),
      ended_at: phase === 'open' ? null : (before.ended_at ?? timestamp(tx)),
      ...(phase === 'settled' && { paid_on: before.paid_on ?? dayOf(tx.now()), check_at: null, api_key: null }),
    };
    await tx.db.updateTable('payments').set(changes).where('id', '=', known.id).execute();
    const after = { ...before, ...changes };
    const received = phaseOf(before.status) === 'settled' || status === 'refunded' ? 'refunded' : 'received';
    await recordOnQuote(tx, author, `quote.payment_${phase === 'settled' ? received : 'changed'}`, after);

    const warning = surprise(before, after);
    if (warning) {
      const { quote } = await loadClosing(tx, { companyId: known.company_id, id: known.quote_id });
      await tellAdviser(tx, { ...quote, user_id: known.user_id }, texts.checkPayment(quoteNumber(quote)), warning);
    }
    return after;
  });
}

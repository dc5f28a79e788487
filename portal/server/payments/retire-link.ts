import type { ServerArea } from '../core/area.ts';
import type { Reaction } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { readAmountDue } from '../quotes/amount-due.ts';
import { ask } from './keys.ts';
import { ledgerOf } from './ledger.ts';
import { changePayment, movePayment } from './move-payment.ts';
import { cancelLink } from './multisafepay.ts';
import type { CardPayment } from './tables.ts';

/**
 * Closes a link that asks for what is no longer due. An attempt that is under way at the bank cannot be stopped, so
 * the link is still followed afterwards.
 */
export async function retireIfStale(services: Services, link: CardPayment): Promise<void> {
  if (!link.payment_url || link.test || link.status === 'uncleared') return;
  const { paid_cents } = await ledgerOf(services, link);
  const due = (await readAmountDue(services, link.quote_id))?.due;
  if (due?.cents === link.amount_cents && paid_cents === link.paid_before_cents) return;
  if ((await ask(services, link, cancelLink)).kind === 'silent') return;
  await changePayment(services, link.id, { payment_url: null });
  await movePayment(services, null, link, { status: 'cancelled' });
}

async function lookAtLinks(tx: Services, quoteId: number): Promise<void> {
  await tx.db
    .updateTable('payments')
    .set({ check_at: timestamp(tx) })
    .where('quote_id', '=', quoteId)
    .where('payment_url', 'is not', null)
    .execute();
}

const ofQuote: Reaction = (tx, _, { subject_id }) => lookAtLinks(tx, subject_id ?? 0);

/** What changes the amount that is due. */
export const dueChanges: ServerArea['on'] = {
  'quote.payment_received': ofQuote,
  'quote.sizes_corrected': ofQuote,
  'quote.order_revised': ofQuote,
  'quote.price_lowered': ofQuote,
  'quote.reduction_withdrawn': ofQuote,
  async 'order.status_changed'(tx, _, { subject_id }) {
    const sale = await tx.db
      .selectFrom('closings')
      .select('quote_id')
      .where('order_id', '=', subject_id ?? 0)
      .executeTakeFirst();
    if (sale) await lookAtLinks(tx, sale.quote_id);
  },
};

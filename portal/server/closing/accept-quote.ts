import type { Evidence } from '../../../shared/api/closing/closing.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { LEAD_ELSEWHERE } from '../../../shared/api/leads/leads.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { AWAITING_MEASURES } from '../../../shared/orders/status.ts';
import { assembleQuote } from '../assembly/create-job.ts';
import { bit, toJson } from '../core/db/values.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { priceLine } from '../lines/price-line.ts';
import { companyPricing } from '../lines/pricing.ts';
import { placeOrder } from '../orders/place-order.ts';
import { moveQuote, requireMove } from '../quotes/move-quote.ts';
import { texts } from './texts.ts';

export interface Acceptance {
  evidence: Evidence;
  deposit_cents: number | null;
  /** The signed confirmation. */
  pdf_path: string | null;
  pdf_sha256: string | null;
  /** Mails no one. */
  quiet?: boolean;
}

/** A sent quote binds, also once the catalogue has stopped making one of its products; the factory must then be told. */
async function outdatedLines(tx: Services, quote: Quote): Promise<string> {
  const pricing = await companyPricing(tx, quote.company_id);
  return quote.order_items
    .flatMap((line, index) => {
      const { makeable, notice } = priceLine(pricing, line);
      return makeable ? [] : texts.outdatedLine(index + 1, line.title, notice ?? '');
    })
    .join('\n');
}

/** Akkoord, and all that comes into being with it. Call it within `withQuote`, on a frozen quote. */
export async function acceptQuote(
  tx: Services,
  author: Author,
  quote: Quote,
  { evidence, quiet, ...closing }: Acceptance,
): Promise<{ id: number; number: string }> {
  requireMove(quote, 'accept');
  const order = await placeOrder(tx, author, {
    company_id: quote.company_id,
    user_id: quote.user_id,
    customer_name: customerName(quote.customer),
    lines: quote.order_items,
    charges: quote.charges,
    comment: await outdatedLines(tx, quote),
    status: quote.measuring_pending ? AWAITING_MEASURES : 'Nieuw',
    approved_at: evidence.signed_at,
    lead_id: quote.lead_value > 0 ? quote.lead_value : null,
    lead_elsewhere: bit(quote.lead_value === LEAD_ELSEWHERE),
    // The sales desk hears of a waiting order when it is released.
    quiet: quiet || quote.measuring_pending,
  });
  await tx.db
    .insertInto('closings')
    .values({
      ...closing,
      quote_id: quote.id,
      order_id: order.id,
      total_cents: quote.total_cents,
      evidence: toJson(evidence),
    })
    .execute();
  await tx.db.deleteFrom('quote_signatures').where('quote_id', '=', quote.id).execute();
  const { pdf_path, pdf_sha256 } = closing;
  await moveQuote(tx, author, quote, 'accept', {
    set: { follow_up_date: null },
    details: { order_id: order.id, order_number: order.number, channel: evidence.channel, pdf_path, pdf_sha256 },
  });
  await assembleQuote(tx, author, quote, { order_id: order.id, quiet });
  return order;
}

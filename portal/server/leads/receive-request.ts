import type { LeadReceipt, QuoteRequest, RequestedLine } from '../../../shared/api/leads/checkout.ts';
import type { LineDraft } from '../../../shared/api/line.ts';
import { lock } from '../core/db/transaction.ts';
import { invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { enqueue } from '../core/outbox/outbox.ts';
import type { Author } from '../core/record.ts';
import { sign } from '../core/secrets.ts';
import { DAY, HOUR, type Services, timestamp } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { chargesOf, requireTotal } from '../lines/charges.ts';
import type { Shop } from '../shops/embed/admit-shop.ts';
import { announceTask } from './announce.ts';
import { createLead, type NewLead } from './create-lead.ts';
import { texts } from './texts.ts';

/** Across all shops, so that the form cannot be used to fill someone's mailbox. */
export const PER_MAILBOX = { limit: 5, windowMs: HOUR };

export interface Channel extends Pick<NewLead, 'source' | 'origin' | 'ticket'> {
  shop: Shop;
  author: Author;
  /** Refuses a request that is new; a repeat never gets here. */
  admit(): Promise<void>;
}

/** Where prices are hidden no price is compared, since the refusal would tell it. */
export function draftsOf(lines: RequestedLine[], pricesShown = true): LineDraft[] {
  return lines.map(({ id, quantity = 1, expected_cents, catalogue_version: _, ...line }, index) => ({
    ...line,
    id: id ?? `${index + 1}`,
    quantity,
    expected_cents: pricesShown ? expected_cents : null,
  }));
}

/** A visitor's request for a quote, from a website or the kiosk. */
export async function receiveRequest(tx: Services, request: QuoteRequest, channel: Channel): Promise<LeadReceipt> {
  const { shop, author, admit, ...columns } = channel;
  const company_id = shop.companyId;
  if (request.lines.length === 0) throw invalid('lines', texts.noLines);

  // A visitor whose answer was lost may reload and send the same cart again, under a new Idempotency-Key.
  const { expected_total_cents: seen, ...asked } = request;
  const fingerprint = sign(tx.secret, 'lead', JSON.stringify([company_id, asked]));
  await lock(tx, `requests ${company_id}`);
  const earlier = await tx.db
    .selectFrom('leads')
    .select(['id', 'number'])
    .where('fingerprint', '=', fingerprint)
    .where('created_at', '>', timestamp(tx, -DAY))
    .executeTakeFirst();
  if (earlier) return earlier;

  await admit();
  const lines = acceptLines(shop.pricing, draftsOf(request.lines, shop.showPrices), { basis: 'consumer_cents' });
  const charges = chargesOf(shop.pricing, lines);
  if (shop.showPrices) requireTotal({ lines, charges }, 'consumer_cents', seen);
  // Counted in the transaction: a refused form sends no mail, and so uses up nothing.
  await throttle(tx, `lead mailbox ${request.email}`, PER_MAILBOX);
  const receipt = await createLead(tx, author, {
    ...columns,
    company_id,
    customer: request,
    lines,
    charges,
    comment: request.comment,
    consented: true,
    pricesShown: shop.showPrices,
    fingerprint,
  });
  await enqueue(tx, announceTask, { companyId: company_id, id: receipt.id }, `lead ${receipt.id}`);
  return receipt;
}

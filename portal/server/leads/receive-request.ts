import type { LeadReceipt, QuoteRequest, RequestedLine } from '../../../shared/api/leads/checkout.ts';
import type { LineDraft } from '../../../shared/api/line.ts';
import { lock } from '../core/db/transaction.ts';
import { toJson } from '../core/db/values.ts';
import { invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { enqueue } from '../core/outbox/outbox.ts';
import type { Author } from '../core/record.ts';
import { sign } from '../core/secrets.ts';
import { DAY, HOUR, type Services, timestamp } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { chargesOf, requireTotal } from '../lines/charges.ts';
import { countRequest } from '../shops/counts.ts';
import type { Shop } from '../shops/embed/admit-shop.ts';
import { amendLead, earlierLead } from './amend-lead.ts';
import { announceTask } from './announce.ts';
import { createLead, type NewLead } from './create-lead.ts';
import { texts } from './texts.ts';
import { keepPhoto, type TakenPhoto } from './visitor-photo.ts';

/** Across all shops, so that the form cannot be used to fill someone's mailbox. */
export const PER_MAILBOX = { limit: 5, windowMs: HOUR };

export interface Channel extends Pick<NewLead, 'source' | 'origin' | 'ticket'> {
  shop: Shop;
  author: Author;
  photo?: TakenPhoto;
  /** It changes the lead that its ticket has made, if there is one. */
  amend?: boolean;
  /** Refuses a request that is new or `amends` one; a repeat never gets here. */
  admit(amends: boolean): Promise<void>;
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
  const { shop, author, admit, photo, amend, ...columns } = channel;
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

  const before = amend && channel.ticket ? await earlierLead(tx, company_id, channel.ticket, request) : undefined;
  await admit(!!before);
  const lines = await acceptLines(shop.pricing, draftsOf(request.lines, shop.showPrices), { basis: 'consumer_cents' });
  const charges = chargesOf(shop.pricing, lines);
  if (shop.showPrices) requireTotal({ lines, charges }, 'consumer_cents', seen);
  // Counted in the transaction: a refused form sends no mail, and so uses up nothing.
  await throttle(tx, `lead mailbox ${request.email}`, PER_MAILBOX);
  const lead: NewLead = {
    ...columns,
    company_id,
    customer: request,
    lines,
    charges,
    comment: request.comment,
    consented: true,
    pricesShown: shop.showPrices,
    fingerprint,
  };
  const receipt = await (before ? amendLead(tx, before, lead) : createLead(tx, author, lead));
  const { id } = receipt;
  if (photo) {
    const impression = toJson(await keepPhoto(tx, photo, lines, { kind: 'lead', owner_id: id, company_id }));
    await tx.db.updateTable('leads').set({ impression }).where('id', '=', id).execute();
  }
  await countRequest(tx, shop, lines, before?.lines);
  await enqueue(tx, announceTask, { companyId: company_id, id, amended: !!before?.announced_at }, `lead ${id}`);
  return receipt;
}

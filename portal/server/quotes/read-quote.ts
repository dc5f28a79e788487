import { consumerCharges } from '../../../shared/api/charge.ts';
import { LEAD_ELSEWHERE, NO_LEAD } from '../../../shared/api/leads/leads.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { AddedPrice, Quote, QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { amountsOf } from '../../../shared/pricing/bill.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import { hasOpenPrice } from '../../../shared/pricing/on-request.ts';
import { isFrozen } from '../../../shared/quotes/lifecycle.ts';
import { type Entered, extrasOf, percentOf, quoteTotals } from '../../../shared/quotes/totals.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { mapCalmly } from '../core/threads/breathe.ts';
import { type Bill, chargesOf } from '../lines/charges.ts';
import type { Pricing } from '../lines/price-line.ts';
import { companyPricing } from '../lines/pricing.ts';
import { refreshLine } from '../lines/refresh-line.ts';
import { accepted, lastRequest, withOffers } from '../requests/offers.ts';
import { requestsOf } from '../requests/stored-requests.ts';
import { shownImpressions } from './quote-photos.ts';
import { loadQuote, pricedOf, type QuoteKey, type QuoteRecord, type StoredQuote } from './stored-quote.ts';

export function toQuoteRow(services: Services, row: QuoteRecord): QuoteRow {
  return {
    id: row.id,
    number: row.number,
    revision: row.revision,
    status: row.status,
    expired: row.status === 'Verstuurd' && row.valid_until !== null && row.valid_until < dayOf(services.now()),
    user_id: row.user_id,
    adviser_name: row.adviser_name,
    customer_name: row.customer_name,
    follow_up_note: row.follow_up_note,
    follow_up_date: row.follow_up_date,
    total_price: toEuros(row.total_cents),
    total_cents: row.total_cents,
    on_request: row.on_request === 1,
    valid_until: row.valid_until,
    quotation_sent: row.sent_at !== null,
    sent_at: row.sent_at,
    undelivered: row.undelivered > 0,
    created_at: row.created_at,
  };
}

export function leadValueOf({ lead_id, lead_elsewhere }: QuoteRecord): number {
  return lead_id ?? (lead_elsewhere ? LEAD_ELSEWHERE : NO_LEAD);
}

export function todaysLines(pricing: Pricing, lines: Line[]): Line[] {
  return lines.map((line) => refreshLine(pricing, line, 'consumer_cents'));
}

type Standing = Bill & Pick<Quote, 'price_request' | 'consumer_vat_percent'>;

/** A concept's lines and charges: today's, with the prices that the sales desk gave and the dealer accepted. */
export async function todaysBill(services: Services, pricing: Pricing, id: number, stored: Line[]): Promise<Standing> {
  const lines = (await mapCalmly(stored, (line) => todaysLines(pricing, [line]))).flat();
  const { consumer_vat_percent } = pricing.terms;
  const fromBook = { lines, charges: chargesOf(pricing, lines) };
  if (!hasOpenPrice(fromBook)) return { ...fromBook, consumer_vat_percent, price_request: null };
  const requests = await requestsOf(services, { kind: 'quote', id });
  const bill = withOffers(pricing.terms, accepted(requests), lines, (priced) => chargesOf(pricing, priced));
  return {
    ...bill,
    consumer_vat_percent,
    price_request: hasOpenPrice(bill) ? lastRequest(pricing.terms, requests, bill) : null,
  };
}

/** The only rate there was when the oldest kept signatures got their digest. */
const FIRST_RATE = 21;

/** A digest of what the customer sees. The partner, the instruction, the intake, the lead and follow-up are not in it. */
export function fingerprintOf(stored: StoredQuote): string {
  const { row, content, customer, lines, charges } = stored;
  const extras = extrasOf(pricedOf(stored));
  const percents = [...amountsOf(stored, 'consumer_cents'), ...extras].map(({ percent }) => percent);
  const { assembly, self_assembly } = content;
  const { id: _, ...person } = customer;
  const shown = [
    [row.id, row.revision],
    lines.map((line) => [
      [line.title, line.reference, line.remark, line.quantity, line.mounting, line.consumer_cents],
      line.summary.map(({ title, value }) => [title, value]),
      ...(line.advice ?? []),
      ...(line.lead_days === undefined ? [] : [line.lead_days]),
    ]),
    extras.map(({ title, cents, vatIncluded }) => [title, cents, vatIncluded]),
    [content.discount, content.measuring_pending, content.comment],
    self_assembly || [assembly.user_id === null, assembly.images],
    [assembly.desired_installation_date, assembly.desired_installation_comment],
    Object.entries(person).sort(),
    // Spread, as the advice is, so that a quote without any keeps the digest that its kept signatures carry.
    ...consumerCharges(charges).map(({ label, consumer_cents }) => [label, consumer_cents]),
    ...(percents.some((percent) => percent !== FIRST_RATE) ? [percents] : []),
    ...shownImpressions(content.impressions, lines).map(({ path, size, windows }) => [
      [path, size],
      windows.map(({ corners, lowered, line }) => [corners, lowered, line]),
    ]),
    ...(content.deposit_percent || content.delivery_weeks
      ? [{ terms: [content.deposit_percent, content.delivery_weeks] }]
      : []),
  ];
  return sha256(JSON.stringify(shown));
}

type Amount = Pick<AddedPrice, 'price' | 'consumer_vat_percent' | 'chosen_vat_percent'>;

function presentAmount<T extends Entered>(entered: T, standing: Standing): Omit<T, keyof Amount> & Amount {
  return {
    ...entered,
    price: toEuros(entered.price_cents),
    consumer_vat_percent: percentOf(entered, standing),
    chosen_vat_percent: entered.chosen_vat_percent ?? null,
  };
}

/** A stored quote as it stands today: frozen, or priced again with a notice on each line that changed. */
export async function presentQuote(services: Services, stored: StoredQuote): Promise<Quote> {
  const { row, content, customer } = stored;
  const listed = toQuoteRow(services, row);
  const pricing = await companyPricing(services, row.company_id);
  const standing: Standing = isFrozen(listed)
    ? { ...stored, price_request: null }
    : await todaysBill(services, pricing, row.id, stored.lines);
  const { lines: order_items, charges, price_request, consumer_vat_percent } = standing;
  const totals = quoteTotals(pricedOf({ ...standing, content }));
  const lead =
    row.lead_id &&
    (await services.db.selectFrom('leads').select('comment').where('id', '=', row.lead_id).executeTakeFirst());
  return {
    ...listed,
    ...content,
    company_id: row.company_id,
    version: row.version,
    fingerprint: fingerprintOf({ ...stored, ...standing }),
    order_items,
    charges,
    price_request,
    asks_mounting: [...new Set(order_items.map(({ product }) => product))].filter(
      (slug) => pricing.catalogue.products.get(slug)?.product.asks_mounting,
    ),
    added_prices: content.added_prices.map((line) => ({ type: 'fixed', ...presentAmount(line, standing) })),
    assembly: presentAmount(content.assembly, standing),
    impressions: content.impressions ?? [],
    customer_id: customer.id,
    customer,
    lead_value: leadValueOf(row),
    lead_comment: lead ? lead.comment : '',
    consumer_vat_percent,
    totals,
    total_price: toEuros(totals.total_cents),
    total_cents: totals.total_cents,
    on_request: totals.on_request ?? false,
    pdf_path: stored.pdf_path,
    decided_at: row.decided_at,
    rejection_reason: row.rejection_reason,
  };
}

export async function readQuote(services: Services, key: QuoteKey): Promise<Quote> {
  return presentQuote(services, await loadQuote(services, key));
}

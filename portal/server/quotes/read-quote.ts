import { LEAD_ELSEWHERE, NO_LEAD } from '../../../shared/api/leads/leads.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { Quote, QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import { isFrozen } from '../../../shared/quotes/lifecycle.ts';
import { extrasOf, quoteTotals } from '../../../shared/quotes/totals.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import type { Pricing } from '../lines/price-line.ts';
import { companyPricing } from '../lines/pricing.ts';
import { refreshLine } from '../lines/refresh-line.ts';
import { loadQuote, type QuoteKey, type QuoteRecord, type StoredQuote } from './stored-quote.ts';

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

/** A digest of what the customer sees. The partner, the instruction, the intake, the lead and follow-up are not in it. */
export function fingerprintOf({ row, content, customer, lines }: StoredQuote): string {
  const { assembly, self_assembly } = content;
  const { id: _, ...person } = customer;
  const shown = [
    [row.id, row.revision],
    lines.map((line) => [
      [line.title, line.reference, line.remark, line.quantity, line.mounting, line.consumer_cents],
      line.summary.map(({ title, value }) => [title, value]),
    ]),
    extrasOf({ ...content, order_items: lines }).map(({ title, cents, vatIncluded }) => [title, cents, vatIncluded]),
    [content.discount, content.measuring_pending, content.comment],
    self_assembly || [assembly.user_id === null, assembly.images],
    [assembly.desired_installation_date, assembly.desired_installation_comment],
    Object.entries(person).sort(),
  ];
  return sha256(JSON.stringify(shown));
}

const withEuros = <T extends { price_cents: number }>(charge: T): T & { price: number } => ({
  ...charge,
  price: toEuros(charge.price_cents),
});

/** A stored quote as it stands today: frozen, or priced again with a notice on each line that changed. */
export async function presentQuote(services: Services, stored: StoredQuote): Promise<Quote> {
  const { row, content, customer } = stored;
  const listed = toQuoteRow(services, row);
  const pricing = await companyPricing(services, row.company_id);
  const order_items = isFrozen(listed) ? stored.lines : todaysLines(pricing, stored.lines);
  const totals = quoteTotals({ ...content, order_items });
  const lead =
    row.lead_id &&
    (await services.db.selectFrom('leads').select('comment').where('id', '=', row.lead_id).executeTakeFirst());
  return {
    ...listed,
    ...content,
    company_id: row.company_id,
    version: row.version,
    fingerprint: fingerprintOf({ ...stored, lines: order_items }),
    order_items,
    asks_mounting: [...new Set(order_items.map(({ product }) => product))].filter(
      (slug) => pricing.catalogue.products.get(slug)?.product.asks_mounting,
    ),
    added_prices: content.added_prices.map((line) => ({ type: 'fixed', ...withEuros(line) })),
    assembly: withEuros(content.assembly),
    customer_id: customer.id,
    customer,
    lead_value: leadValueOf(row),
    lead_comment: lead ? lead.comment : '',
    totals,
    total_price: toEuros(totals.total_cents),
    total_cents: totals.total_cents,
    pdf_path: stored.pdf_path,
    decided_at: row.decided_at,
    rejection_reason: row.rejection_reason,
  };
}

export async function readQuote(services: Services, key: QuoteKey): Promise<Quote> {
  return presentQuote(services, await loadQuote(services, key));
}

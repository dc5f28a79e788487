import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Charge } from '../../../shared/api/charge.ts';
import { type Customer, customerName } from '../../../shared/api/customers/customers.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { NO_TERMS } from '../../../shared/quotes/payment-terms.ts';
import { isUnpriced, type Priced, quoteTotals } from '../../../shared/quotes/totals.ts';
import { searchText } from '../core/db/list.ts';
import type { Tables } from '../core/db/schema.ts';
import { batches, bit, fromJson, toJson } from '../core/db/values.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { customerFields, readCustomer } from '../customers/customers.ts';
import type { Letter } from './letter.ts';
import type { QuoteContent, QuoteTable } from './tables.ts';

export type QuoteRecord = Selectable<QuoteTable> & { adviser_name: string; undelivered: number };

/** A quote as the database has it: its lines are not priced again. */
export interface StoredQuote {
  row: QuoteRecord;
  content: QuoteContent;
  lines: Line[];
  /** As they were last frozen. A concept's follow from its lines. */
  charges: Charge[];
  /** Likewise. A concept's is the company's. */
  consumer_vat_percent: number;
  customer: Customer;
  letter: Letter | null;
  pdf_path: string | null;
  pdf_sha256: string | null;
}

/** Names a quote. A `companyId` of null is for callers that have their own proof, such as a customer's link. */
export interface QuoteKey {
  companyId: number | null;
  id: number;
}

export function ownQuote(actor: { company: { id: number } }, id: number): QuoteKey {
  return { companyId: actor.company.id, id };
}

export function selectQuotes(
  services: Services,
  companyId: number | null,
): SelectQueryBuilder<Tables, 'quotes', QuoteRecord> {
  // Not a join, which counting a long list would pay for on every row.
  const name = sql<string>`(select first_name || ' ' || last_name from users where users.id = quotes.user_id)`;
  const failed = sql<number>`(select count(*) from outbox where path = '/offerte/' || quotes.id and outbox.status = 'failed')`;
  const all = services.db
    .selectFrom('quotes')
    .selectAll('quotes')
    .select([name.as('adviser_name'), failed.as('undelivered')]);
  return companyId === null ? all : all.where('quotes.company_id', '=', companyId);
}

export async function loadQuote(services: Services, { companyId, id }: QuoteKey): Promise<StoredQuote> {
  const { db } = services;
  const row = found(await selectQuotes(services, companyId).where('quotes.id', '=', id).executeTakeFirst());
  const { content, charges, consumer_vat_percent, letter, pdf_path, pdf_sha256 } = found(
    await db.selectFrom('quote_contents').selectAll().where('quote_id', '=', id).executeTakeFirst(),
  );
  const lines = await db
    .selectFrom('quote_lines')
    .select('line')
    .where('quote_id', '=', id)
    .orderBy('position')
    .execute();
  return {
    row,
    content: { ...NO_TERMS, ...fromJson(content) },
    lines: lines.map(({ line }) => fromJson(line)),
    charges: fromJson(charges),
    consumer_vat_percent,
    customer: await readCustomer(services, row.company_id, row.customer_id),
    letter: letter && fromJson(letter),
    pdf_path,
    pdf_sha256,
  };
}

export type StoredAmounts = Pick<StoredQuote, 'content' | 'lines' | 'charges' | 'consumer_vat_percent'>;

export function pricedOf({ content, lines, charges, consumer_vat_percent }: StoredAmounts): Priced {
  return { ...content, order_items: lines, charges, consumer_vat_percent };
}

/** The columns that follow from the rest. */
export function listColumns(
  number: string,
  stored: StoredAmounts & Pick<StoredQuote, 'customer'>,
): Pick<QuoteTable, 'customer_name' | 'total_cents' | 'search'> {
  const { customer, lines } = stored;
  const { country: _, ...who } = customerFields(customer);
  const customer_name = customerName(customer);
  const words = new Set(lines.flatMap(({ title, reference }) => [title, reference]));
  return {
    customer_name,
    total_cents: quoteTotals(pricedOf(stored)).total_cents,
    search: searchText(number, ...Object.values(who), ...words),
  };
}

export async function saveLines(
  tx: Services,
  { id: quote_id, company_id }: { id: number; company_id: number },
  lines: Line[],
): Promise<void> {
  await tx.db.deleteFrom('quote_lines').where('quote_id', '=', quote_id).execute();
  const rows = lines.map((line, position) => ({
    company_id,
    id: line.id,
    quote_id,
    position,
    line: toJson<Line>({ ...line, notice: null }),
  }));
  for (const batch of batches(rows)) await tx.db.insertInto('quote_lines').values(batch).execute();
}

/** Keeps the lines, charges and rate as the quote shows them, for when they no longer follow the catalogue. */
export async function freezeBill(tx: Services, quote: Quote): Promise<void> {
  await saveLines(tx, quote, quote.order_items);
  await tx.db
    .updateTable('quote_contents')
    .set({ charges: toJson(quote.charges), consumer_vat_percent: quote.consumer_vat_percent })
    .where('quote_id', '=', quote.id)
    .execute();
  await storeTotal(tx, quote);
}

/** For the list. While a line cannot be made it keeps the total that it had. */
export async function storeTotal(tx: Services, quote: Quote): Promise<void> {
  if (isUnpriced(quote)) return;
  const total = { total_cents: quote.total_cents, on_request: bit(quote.on_request) };
  await tx.db.updateTable('quotes').set(total).where('id', '=', quote.id).execute();
}

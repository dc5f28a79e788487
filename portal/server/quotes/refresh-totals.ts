import type { QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { same } from '../../../shared/api/values.ts';
import { isUnpriced, quoteTotals } from '../../../shared/quotes/totals.ts';
import { bit, fromJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { companyPricing } from '../lines/pricing.ts';
import { todaysBill } from './read-quote.ts';
import { pricedOf } from './stored-quote.ts';

/** Stores today's total of the concepts among these rows, and tells whether any has changed. */
export async function refreshTotals(services: Services, companyId: number, rows: QuoteRow[]): Promise<boolean> {
  const { db } = services;
  const ids = rows.filter(({ status }) => status === 'Concept').map(({ id }) => id);
  if (ids.length === 0) return false;
  const pricing = await companyPricing(services, companyId);
  // The version is read before the lines, so a total is never stored over a later edit.
  const concepts = await db
    .selectFrom('quotes')
    .innerJoin('quote_contents', 'quote_id', 'id')
    .select(['id', 'version', 'total_cents', 'on_request', 'content'])
    .where('id', 'in', ids)
    .execute();
  const lines = await db
    .selectFrom('quote_lines')
    .select(['quote_id', 'line'])
    .where('quote_id', 'in', ids)
    .orderBy('position')
    .execute();

  let changed = false;
  for (const { id, version, content, ...stored } of concepts) {
    const own = lines.filter(({ quote_id }) => quote_id === id).map(({ line }) => fromJson(line));
    const today = pricedOf({ ...(await todaysBill(services, pricing, id, own)), content: fromJson(content) });
    const { total_cents, on_request = false } = quoteTotals(today);
    const total = { total_cents, on_request: bit(on_request) };
    if (isUnpriced(today) || same(total, stored)) continue;
    const { numUpdatedRows } = await db
      .updateTable('quotes')
      .set(total)
      .where('id', '=', id)
      .where('version', '=', version)
      .where('status', '=', 'Concept')
      .executeTakeFirst();
    changed ||= numUpdatedRows > 0;
  }
  return changed;
}

import type { Closing } from '../../../shared/api/closing/closing.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { fromJson } from '../core/db/values.ts';
import { conflict, found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { findOrder } from '../orders/read-orders.ts';
import { type QuoteKey, type QuoteRecord, selectQuotes } from '../quotes/stored-quote.ts';
import type { ClosingTable } from './tables.ts';
import { texts } from './texts.ts';

/** Another company's quote is a 404, and one that is not accepted a 409. */
export async function loadClosing(
  services: Services,
  { companyId, id }: QuoteKey,
): Promise<ClosingTable & { quote: QuoteRecord }> {
  const quote = found(await selectQuotes(services, companyId).where('quotes.id', '=', id).executeTakeFirst());
  const closing = await services.db.selectFrom('closings').selectAll().where('quote_id', '=', id).executeTakeFirst();
  if (!closing) throw conflict(texts.notAccepted);
  return { ...closing, quote };
}

export async function readClosing(services: Services, key: QuoteKey): Promise<Closing> {
  const { quote, order_id, evidence, pdf_sha256, total_cents } = await loadClosing(services, key);
  const order = await findOrder(services, quote.company_id, order_id);
  return {
    order: { id: order.id, number: order.number, status: shownStatus(order) },
    evidence: fromJson(evidence),
    pdf_sha256,
    difference_cents: total_cents - quote.total_cents,
  };
}

import type { Closing } from '../../../shared/api/closing/closing.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { fromJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import type { QuoteKey } from '../quotes/stored-quote.ts';
import { lateness } from './lateness.ts';
import { loadSale } from './measuring/read-measuring.ts';
import { loadClosing } from './read-closing.ts';

export async function presentClosing(services: Services, key: QuoteKey): Promise<Closing> {
  const { quote, order_id, evidence, pdf_sha256, total_cents } = await loadClosing(services, key);
  const sale = await loadSale(services, quote.company_id, order_id);
  return {
    order: { id: order_id, number: sale.order.number, status: shownStatus(sale.order) },
    evidence: fromJson(evidence),
    pdf_sha256,
    difference_cents: total_cents - quote.total_cents,
    late: await lateness(services, sale),
  };
}

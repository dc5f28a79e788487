import type { Measuring } from '../../../../shared/api/closing/measuring.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { Quote } from '../../../../shared/api/quotes/quote.ts';
import { AWAITING_MEASURES, shownStatus } from '../../../../shared/orders/status.ts';
import { quoteTotals } from '../../../../shared/quotes/totals.ts';
import { conflict, found } from '../../core/http/errors.ts';
import { sha256 } from '../../core/secrets.ts';
import type { Services } from '../../core/services.ts';
import { compared } from '../../lines/compare.ts';
import { purchaseTotal } from '../../orders/order-lines.ts';
import { findOrder, orderLines, type StoredOrder } from '../../orders/read-orders.ts';
import { readQuote } from '../../quotes/read-quote.ts';
import { texts } from './texts.ts';

/** An order beside the quote that it came from, which stays as it was signed. */
export interface Sale {
  order: StoredOrder;
  lines: Line[];
  quote: Quote;
}

/** A line that was split off has its origin's id, this mark and a number. No client's id can hold it. */
export const SPLIT_MARK = '#';

export async function loadSale(services: Services, companyId: number, id: number): Promise<Sale> {
  const order = await findOrder(services, companyId, id);
  const closing = services.db.selectFrom('closings').select('quote_id').where('order_id', '=', id);
  const { quote_id } = found(await closing.executeTakeFirst());
  return {
    order,
    lines: await orderLines(services, id),
    quote: await readQuote(services, { companyId, id: quote_id }),
  };
}

export function signedLine({ quote }: Sale, line: Line): Line {
  const [id] = line.id.split(SPLIT_MARK);
  return found(quote.order_items.find((signed) => signed.id === id));
}

const versionOf = ({ lines }: Sale): string => sha256(JSON.stringify(lines));

export function requireWaiting(sale: Sale, version?: string): void {
  if (sale.order.status !== AWAITING_MEASURES) throw conflict(texts.notWaiting);
  requireVersion(sale, version);
}

export function requireVersion(sale: Sale, version?: string): void {
  if (version !== undefined && version !== versionOf(sale)) throw conflict(texts.changedElsewhere);
}

/** The signed price lines, assembly and discount, with the lines as they are now. */
export function customerTotal({ quote, lines }: Sale): number {
  return quoteTotals({ ...quote, order_items: lines }).total_cents;
}

export function presentMeasuring(sale: Sale): Measuring {
  const { order, lines, quote } = sale;
  return {
    id: order.id,
    number: order.number,
    status: shownStatus(order),
    customer_name: order.customer_name,
    quote_id: quote.id,
    version: versionOf(sale),
    lines: lines.map((line) => compared(line, signedLine(sale, line))),
    customer: { signed_cents: quote.total_cents, now_cents: customerTotal(sale) },
    purchase: { signed_cents: purchaseTotal(quote.order_items), now_cents: purchaseTotal(lines) },
  };
}

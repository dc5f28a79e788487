import { type Measuring, SPLIT_MARK } from '../../../../shared/api/closing/measuring.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { Quote } from '../../../../shared/api/quotes/quote.ts';
import { compared } from '../../../../shared/lines/compare.ts';
import { AWAITING_MEASURES, shownStatus } from '../../../../shared/orders/status.ts';
import { billTotals } from '../../../../shared/pricing/bill.ts';
import type { Totals } from '../../../../shared/pricing/totals.ts';
import { quoteTotals } from '../../../../shared/quotes/totals.ts';
import { conflict, found } from '../../core/http/errors.ts';
import { sha256 } from '../../core/secrets.ts';
import type { Services } from '../../core/services.ts';
import type { Bill } from '../../lines/charges.ts';
import { chargeChanges } from '../../lines/follow-charges.ts';
import { standingOf } from '../../orders/order-offers.ts';
import { findOrder, orderBill, type StoredOrder } from '../../orders/read-orders.ts';
import { originalBill } from '../../orders/revisions/stored-revisions.ts';
import { billOf } from '../../quotes/price-quote.ts';
import { readQuote } from '../../quotes/read-quote.ts';
import { reductionOn } from '../../quotes/reductions.ts';
import { lateness } from '../lateness.ts';
import { texts } from './texts.ts';

/** An order beside the quote that it came from, which stays as it was signed. The desk's revisions are no part of it. */
export interface Sale extends Bill {
  order: StoredOrder;
  quote: Quote;
}

export async function loadSale(services: Services, companyId: number, id: number): Promise<Sale> {
  const order = await findOrder(services, companyId, id);
  const closing = services.db.selectFrom('closings').select('quote_id').where('order_id', '=', id);
  const { quote_id } = found(await closing.executeTakeFirst());
  return {
    order,
    ...((await originalBill(services, order)) ?? (await orderBill(services, id))),
    quote: await readQuote(services, { companyId, id: quote_id }),
  };
}

export function signedLine({ quote }: Sale, line: Line): Line {
  const [id] = line.id.split(SPLIT_MARK);
  return found(quote.order_items.find((signed) => signed.id === id));
}

/** Without the rates, so that a page that was opened before lines stored them is not behind. */
function versionOf({ lines, charges }: Sale): string {
  const rows = [...lines, ...charges].map(({ purchase_vat_percent: _, consumer_vat_percent: __, ...row }) => row);
  return sha256(JSON.stringify(rows));
}

export function requireWaiting(sale: Sale, version?: string): void {
  if (sale.order.status !== AWAITING_MEASURES) throw conflict(texts.notWaiting);
  requireVersion(sale, version);
}

export function requireVersion(sale: Sale, version?: string): void {
  if (version !== undefined && version !== versionOf(sale)) throw conflict(texts.changedElsewhere);
}

/** The signed price lines, assembly and discount, with the lines and charges as they are now. */
export function customerTotals({ quote, lines, charges }: Sale): Totals {
  return quoteTotals({ ...quote, order_items: lines, charges });
}

/** What the customer owes follows the order. While that has no total, it stays the last one known. */
export async function followSale(tx: Services, sale: Sale): Promise<void> {
  const { total_cents, on_request } = customerTotals(sale);
  if (!on_request)
    await tx.db.updateTable('closings').set({ total_cents }).where('order_id', '=', sale.order.id).execute();
}

export async function presentMeasuring(services: Services, sale: Sale): Promise<Measuring> {
  const { order, lines, charges, quote } = sale;
  const [customer, purchase] = [customerTotals(sale), billTotals(sale, 'purchase_cents')];
  const { price_request } = await standingOf(services, order, sale);
  const reduction_cents = await reductionOn(services, quote.id, customer.total_cents);
  return {
    id: order.id,
    number: order.number,
    status: shownStatus(order),
    customer_name: order.customer_name,
    quote_id: quote.id,
    revision: order.revision,
    version: versionOf(sale),
    lines: lines.map((line) => compared(line, signedLine(sale, line))),
    charges,
    charge_changes: chargeChanges(quote.charges, charges),
    price_request,
    late: await lateness(services, sale, price_request?.status === 'offered' ? price_request.lead_days : null),
    customer: {
      signed_cents: quote.total_cents,
      now_cents: customer.total_cents,
      on_request: customer.on_request,
      reduction_cents: reduction_cents || undefined,
    },
    purchase: {
      signed_cents: billTotals(billOf(quote), 'purchase_cents').subtotal_cents,
      now_cents: purchase.subtotal_cents,
      on_request: purchase.on_request,
    },
  };
}

import type { OrderQuery, OrderRow } from '../../../shared/api/orders/orders.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { deliveryText } from '../../../shared/orders/texts.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { type ListSpec, type Period, searchAndSort } from '../core/db/list.ts';
import type { Downloadable } from '../core/http/download.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { sheetFile } from '../core/sheets/sheet-file.ts';
import type { OutputCell, SheetFormat } from '../core/sheets/write.ts';
import { OWN_ORDER_LIST, selectOrders, toOrderRow } from './read-orders.ts';
import { labels, texts } from './texts.ts';

const MAX_ROWS = 20_000;

const day = (date: string | null): OutputCell => (date ? { date } : null);

const COLUMNS: [heading: string, cell: (order: OrderRow) => OutputCell][] = [
  [labels.number, (order) => order.number],
  [labels.date, (order) => day(order.created_at)],
  [labels.dealer, (order) => order.dealer_name],
  [labels.customer, (order) => order.customer_name],
  [labels.comment, (order) => order.comment],
  [labels.status, shownStatus],
  [labels.delivery, deliveryText],
  [labels.preferredDate, (order) => day(order.preferred_delivery_date)],
  [labels.approved, (order) => day(order.approved_at)],
  [labels.supplierId, (order) => order.order_id_isp],
  [labels.deliveryDate, (order) => day(order.delivery_date_isp)],
  [labels.invoice, (order) => order.invoice_number],
  [texts.subtotal, ({ totals }) => ({ cents: totals.subtotal_cents })],
  [texts.vat, ({ totals }) => ({ cents: totals.vat_cents })],
  [texts.total, ({ totals }) => ({ cents: totals.total_cents })],
];

/** What the list shows for the same query, on all its pages. With null for the company, everyone's orders. */
export async function exportOrders(
  services: Services,
  companyId: number | null,
  query: OrderQuery & Period & { format?: SheetFormat },
  list: ListSpec = OWN_ORDER_LIST,
): Promise<Downloadable> {
  const orders = await searchAndSort(selectOrders(services, companyId, query), query, list)
    .limit(MAX_ROWS + 1)
    .execute();
  if (orders.length > MAX_ROWS) throw invalid('search', texts.exportTooLarge(MAX_ROWS));
  const rows = orders.map(toOrderRow).map((order) => COLUMNS.map(([, cell]) => cell(order)));
  const name = texts.exportName(dayOf(services.now()));
  return sheetFile([COLUMNS.map(([heading]) => heading), ...rows], name, query.format);
}

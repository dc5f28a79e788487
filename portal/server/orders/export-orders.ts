import type { Charge } from '../../../shared/api/charge.ts';
import type { OrderQuery, OrderRow } from '../../../shared/api/orders/orders.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { deliveryText } from '../../../shared/orders/texts.ts';
import { billTotals, totalOn } from '../../../shared/pricing/bill.ts';
import { VAT_PERCENT } from '../../../shared/pricing/money.ts';
import { ON_REQUEST, priceText } from '../../../shared/pricing/on-request.ts';
import { vatLabel } from '../../../shared/pricing/vat.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { type ListSpec, type Period, searchAndSort } from '../core/db/list.ts';
import { batches, fromJson } from '../core/db/values.ts';
import type { Downloadable } from '../core/http/download.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { sheetFile } from '../core/sheets/sheet-file.ts';
import type { OutputCell, SheetFormat } from '../core/sheets/write.ts';
import { mapCalmly } from '../core/threads/breathe.ts';
import { OWN_ORDER_LIST, selectOrders, toOrderRow } from './read-orders.ts';
import { labels, texts } from './texts.ts';

const MAX_ROWS = 20_000;

const day = (date: string | null): OutputCell => (date ? { date } : null);
const amount = (cents: number | null): OutputCell => (cents === null ? ON_REQUEST : { cents });

const COLUMNS: [heading: string, cell: (order: OrderRow, charges: Charge[]) => OutputCell][] = [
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
  [texts.subtotal, ({ totals }) => amount(totals.on_request ? null : totals.subtotal_cents)],
  [vatLabel(VAT_PERCENT), ({ totals }) => amount(totals.on_request ? null : totals.vat_cents)],
  [texts.total, ({ totals }) => amount(totals.on_request ? null : totals.total_cents)],
];

/** Only in an export that has any, so that a sheet that is read by a program keeps its columns. */
const CHARGE_COLUMNS: typeof COLUMNS = [
  [
    texts.chargesAmount,
    (_, charges) => amount(totalOn(billTotals({ lines: [], charges }, 'purchase_cents'), 'purchase_cents')),
  ],
  [
    texts.charges,
    (_, charges) => charges.map(({ label, purchase_cents }) => `${label}: ${priceText(purchase_cents)}`).join('; '),
  ],
];

/** Likewise. */
const REVERSE_CHARGE_COLUMNS: typeof COLUMNS = [[texts.reverseCharged, (order) => order.dealer_vat_number]];

export async function chargesByOrder({ db }: Services, orders: { id: number }[]): Promise<Map<number, Charge[]>> {
  const found = new Map<number, Charge[]>();
  for (const ids of batches(
    orders.map(({ id }) => id),
    1000,
  )) {
    const rows = await db
      .selectFrom('order_charges')
      .selectAll()
      .where('order_id', 'in', ids)
      .orderBy('position')
      .execute();
    for (const { order_id, charge } of rows) found.set(order_id, [...(found.get(order_id) ?? []), fromJson(charge)]);
  }
  return found;
}

/** A few hundred at a time, so that other calls come between. */
async function readInOrder(services: Services, found: { id: number }[]): Promise<OrderRow[]> {
  const orders: OrderRow[] = [];
  for (const ids of batches(found.map(({ id }) => id))) {
    const rows = await selectOrders(services, null).where('orders.id', 'in', ids).execute();
    const byId = new Map(rows.map((row) => [row.id, toOrderRow(row)]));
    orders.push(...ids.flatMap((id) => byId.get(id) ?? []));
  }
  return orders;
}

/** What the list shows for the same query, on all its pages. With null for the company, everyone's orders. */
export async function exportOrders(
  services: Services,
  companyId: number | null,
  query: OrderQuery & Period & { format?: SheetFormat },
  list: ListSpec = OWN_ORDER_LIST,
): Promise<Downloadable> {
  const found = await searchAndSort(selectOrders(services, companyId, query), query, list)
    .clearSelect()
    .select('orders.id')
    .limit(MAX_ROWS + 1)
    .execute();
  if (found.length > MAX_ROWS) throw invalid('search', texts.exportTooLarge(MAX_ROWS));
  const orders = await readInOrder(services, found);
  const charges = await chargesByOrder(services, orders);
  const columns = [
    ...COLUMNS,
    ...(charges.size > 0 ? CHARGE_COLUMNS : []),
    ...(orders.some(({ dealer_vat_number }) => dealer_vat_number) ? REVERSE_CHARGE_COLUMNS : []),
  ];
  const rows = await mapCalmly(orders, (order) => columns.map(([, cell]) => cell(order, charges.get(order.id) ?? [])));
  const name = texts.exportName(dayOf(services.now()));
  return sheetFile([columns.map(([heading]) => heading), ...rows], name, query.format);
}

import { type Selectable, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Charge } from '../../../shared/api/charge.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { Page } from '../../../shared/api/fields.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { OrderDetails, OrderQuery, OrderRow } from '../../../shared/api/orders/orders.ts';
import { progressAt } from '../../../shared/orders/progress.ts';
import { dealerMayCancel } from '../../../shared/orders/status.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import { totalise } from '../../../shared/pricing/totals.ts';
import { inPeriod, type ListSpec, listPage, type Period, searchText } from '../core/db/list.ts';
import type { OrderTable, Tables } from '../core/db/schema.ts';
import { fromJson } from '../core/db/values.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';
import { assemblyOf } from './assembly-of.ts';
import { standingOf } from './order-offers.ts';
import { revisionsOf } from './revisions/stored-revisions.ts';

export type StoredOrder = Selectable<OrderTable> & { dealer_name: string };

/** Leaves out those of an import that has not ended. For any query that searches orders without `selectOrders`. */
export const IS_FINISHED = sql<SqlBool>`orders.id not in (select order_id from unfinished_orders)`;

export const ORDER_LIST: ListSpec = {
  id: 'orders.id',
  search: ['orders.search'],
  sorts: {
    created_at: 'orders.created_at',
    id: 'orders.id',
    number: 'orders.number',
    customer_name: 'orders.customer_sort',
    comment: 'orders.comment',
    status: 'orders.status',
    total_price: 'orders.subtotal_cents',
    approved_at: { orEmpty: 'orders.approved_at' },
  },
};

/** A dealer also finds an order by the customer of its quote or lead. */
export const OWN_ORDER_LIST: ListSpec = {
  ...ORDER_LIST,
  search: [
    'orders.search',
    sql`(select search from customers where id = coalesce(
      (select customer_id from closings join quotes on quotes.id = quote_id where order_id = orders.id),
      (select customer_id from leads where leads.id = orders.lead_id)))`,
  ],
};

/** The value of an order's `search` column. */
export function orderSearch(
  order: Pick<OrderTable, 'number' | 'customer_name' | 'comment'> &
    Partial<Pick<OrderTable, 'order_id_isp' | 'invoice_number' | 'delivery_address'>>,
  lines: Line[],
): string {
  const { number, customer_name, comment, order_id_isp, invoice_number } = order;
  const names = new Set(lines.flatMap((line) => [line.title, line.reference, line.part?.code]));
  const postcode = order.delivery_address && fromJson(order.delivery_address).postcode;
  return searchText(number, customer_name, comment, order_id_isp, invoice_number, postcode, ...names);
}

/** One company's orders, or with null everyone's. */
export function selectOrders(
  services: Services,
  companyId: number | null,
  { status, ...period }: Pick<OrderQuery, 'status'> & Period = {},
): SelectQueryBuilder<Tables, 'orders', StoredOrder> {
  // Not a join, which counting a long list would pay for on every row.
  const name = sql<string>`(select name from companies where companies.id = orders.company_id)`;
  const orders = services.db.selectFrom('orders').selectAll('orders').select(name.as('dealer_name'));
  const all = inPeriod(orders, 'orders.created_at', period).where(IS_FINISHED);
  const own = companyId === null ? all : all.where('orders.company_id', '=', companyId);
  return status ? own.where('orders.status', '=', status) : own;
}

export function toOrderRow(order: StoredOrder): OrderRow {
  return {
    id: order.id,
    number: order.number,
    status: order.status,
    status_isp: order.status_isp,
    order_id_isp: order.order_id_isp,
    delivery_date_isp: order.delivery_date_isp,
    delivery_condition: order.delivery_condition,
    invoice_number: order.invoice_number,
    delivery_method: order.delivery_method,
    delivery_address: order.delivery_address && fromJson(order.delivery_address),
    preferred_delivery_date: order.preferred_delivery_date,
    cancellable: dealerMayCancel(order),
    created_at: order.created_at,
    approved_at: order.approved_at,
    dealer_name: order.dealer_name,
    customer_name: order.customer_name,
    comment: order.comment,
    imported: order.imported === 1,
    revision: order.revision,
    progress: order.progress && progressAt(order.status, fromJson(order.progress)),
    lead_days: order.lead_days,
    earliest_delivery_date: order.earliest_delivery_date,
    on_request: order.on_request === 1,
    total_price: toEuros(order.subtotal_cents),
    reverse_charge: order.dealer_vat_number !== null,
    dealer_vat_number: order.dealer_vat_number,
    totals: {
      ...totalise([{ cents: order.subtotal_cents, vatIncluded: false, percent: order.vat_percent }]),
      ...(order.on_request ? { on_request: true } : {}),
    },
  };
}

export function listOrders(services: Services, companyId: number | null, input: OrderQuery): Promise<Page<OrderRow>> {
  return listPage(
    selectOrders(services, companyId, input),
    input,
    companyId === null ? ORDER_LIST : OWN_ORDER_LIST,
    toOrderRow,
  );
}

export async function orderLines(services: Services, orderId: number): Promise<Line[]> {
  const rows = await services.db
    .selectFrom('order_lines')
    .select('line')
    .where('order_id', '=', orderId)
    .orderBy('position')
    .execute();
  return rows.map(({ line }) => fromJson(line));
}

export async function orderCharges({ db }: Services, orderId: number): Promise<Charge[]> {
  const rows = await db
    .selectFrom('order_charges')
    .select('charge')
    .where('order_id', '=', orderId)
    .orderBy('position')
    .execute();
  return rows.map(({ charge }) => fromJson(charge));
}

export async function orderBill(services: Services, orderId: number): Promise<Bill> {
  return { lines: await orderLines(services, orderId), charges: await orderCharges(services, orderId) };
}

/** Another company's order is a 404; with null for the company, any order is found. */
export async function findOrder(services: Services, companyId: number | null, id: number): Promise<StoredOrder> {
  return found(await selectOrders(services, companyId).where('orders.id', '=', id).executeTakeFirst());
}

async function historyOf(services: Services, id: number): Promise<OrderDetails['history']> {
  const rows = await services.db
    .selectFrom('audit')
    .select(['details', 'created_at'])
    .where('subject_id', '=', id)
    .where('action', 'in', ['order.placed', 'order.status_changed'])
    .orderBy('id')
    .execute();
  return rows.map(({ details, created_at }) => ({ status: String(fromJson(details).status), created_at }));
}

async function leadsOf(services: Services, { lead_id }: StoredOrder): Promise<OrderDetails['leads']> {
  if (lead_id === null) return [];
  const rows = await services.db
    .selectFrom('leads')
    .innerJoin('customers', 'customers.id', 'leads.customer_id')
    .select(['leads.id', 'leads.status', 'leads.created_at', 'first_name', 'last_name', 'company'])
    .where('leads.id', '=', lead_id)
    .execute();
  return rows.map(({ id, status, created_at, ...customer }) => ({
    id,
    name: customerName(customer),
    status,
    created_at,
  }));
}

export async function readOrder(services: Services, companyId: number | null, id: number): Promise<OrderDetails> {
  return detailsOf(services, await findOrder(services, companyId, id));
}

export async function detailsOf(services: Services, order: StoredOrder): Promise<OrderDetails> {
  const { id } = order;
  const bill = await orderBill(services, id);
  return {
    ...toOrderRow(order),
    dealer_name: order.placed_by_name ?? order.dealer_name,
    order_items: bill.lines,
    charges: bill.charges,
    revisions: await revisionsOf(services, order),
    ...(await standingOf(services, order, bill)),
    history: await historyOf(services, id),
    leads: await leadsOf(services, order),
    ...(await assemblyOf(services, id)),
  };
}

import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Page } from '../../../shared/api/fields.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { OrderDetails, OrderRow } from '../../../shared/api/orders.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import { totalise } from '../../../shared/pricing/totals.ts';
import { type ListInput, type ListSpec, listPage } from '../db/list.ts';
import type { OrderTable, Tables } from '../db/schema.ts';
import { fromJson } from '../db/values.ts';
import { found } from '../http/errors.ts';
import type { Services } from '../services.ts';

type StoredOrder = Selectable<OrderTable> & { dealer_name: string };

export const ORDER_LIST: ListSpec = {
  id: 'orders.id',
  search: ['orders.search'],
  sorts: {
    created_at: 'orders.created_at',
    id: 'orders.id',
    number: 'orders.number',
    customer_name: 'orders.customer_name',
    comment: 'orders.comment',
    status: 'orders.status',
    total_price: 'orders.subtotal_cents',
    approved_at: 'orders.approved_at',
  },
};

/** One company's orders, or with null everyone's. */
export function selectOrders(
  services: Services,
  companyId: number | null,
): SelectQueryBuilder<Tables, 'orders' | 'companies', StoredOrder> {
  const all = services.db
    .selectFrom('orders')
    .innerJoin('companies', 'companies.id', 'orders.company_id')
    .selectAll('orders')
    .select('companies.name as dealer_name');
  return companyId === null ? all : all.where('orders.company_id', '=', companyId);
}

export function toOrderRow(order: StoredOrder): OrderRow {
  return {
    id: order.id,
    number: order.number,
    status: order.status,
    status_isp: order.status_isp,
    created_at: order.created_at,
    approved_at: order.approved_at,
    dealer_name: order.dealer_name,
    customer_name: order.customer_name,
    comment: order.comment,
    imported: order.imported === 1,
    total_price: toEuros(order.subtotal_cents),
    totals: totalise([{ cents: order.subtotal_cents, vatIncluded: false }]),
  };
}

export function listOrders(services: Services, companyId: number | null, input: ListInput): Promise<Page<OrderRow>> {
  return listPage(selectOrders(services, companyId), input, ORDER_LIST, toOrderRow);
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

export async function readOrder(services: Services, companyId: number | null, id: number): Promise<OrderDetails> {
  const order = found(await selectOrders(services, companyId).where('orders.id', '=', id).executeTakeFirst());
  return { ...toOrderRow(order), order_items: await orderLines(services, id) };
}

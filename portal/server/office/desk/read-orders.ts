import { sql } from 'kysely';
import type { Page } from '../../../../shared/api/fields.ts';
import type { DeskOrder, DeskQuery } from '../../../../shared/api/office/desk-orders.ts';
import type { OrderRow } from '../../../../shared/api/orders/orders.ts';
import { nextStatuses } from '../../../../shared/orders/status.ts';
import { type ListSpec, listPage, searched } from '../../core/db/list.ts';
import type { Services } from '../../core/services.ts';
import { findOrder, ORDER_LIST, readOrder, selectOrders, toOrderRow } from '../../orders/read-orders.ts';

export const DESK_LIST: ListSpec = {
  ...ORDER_LIST,
  search: ['orders.search', { id: 'orders.company_id', of: 'companies' }],
};

const FEW = 1000;

/**
 * A sorted search walks the sort order until it has a page, which for a rare word means all orders, one by one, and
 * then again to count. So the matches are gathered first: a few are sorted by themselves, and many soon fill a page.
 */
export async function listDeskOrders(services: Services, input: DeskQuery, forErp = false): Promise<Page<OrderRow>> {
  const all = selectOrders(services, input.company_id ?? null, input);
  // By their own small index, so that counting a long list still reads no rows.
  const orders = forErp
    ? all.where('orders.id', 'not in', sql<number>`(select id from orders where withheld = 1)`)
    : all;
  if (input.search) {
    const matches = await searched(orders, input.search, DESK_LIST)
      .clearSelect()
      .select('id')
      .limit(FEW + 1)
      .execute();
    if (matches.length <= FEW) {
      const few = selectOrders(services, null).where('id', 'in', [0, ...matches.map(({ id }) => id)]);
      return listPage(few, { ...input, search: '' }, DESK_LIST, toOrderRow);
    }
  }
  return listPage(orders, input, DESK_LIST, toOrderRow);
}

export async function readDeskOrder(services: Services, id: number): Promise<DeskOrder> {
  const { company_id } = await findOrder(services, null, id);
  const order = await readOrder(services, null, id);
  // A dealer's leads are no business of the desk's.
  return { ...order, leads: [], company_id, next_statuses: nextStatuses(order, 'manufacturer') };
}

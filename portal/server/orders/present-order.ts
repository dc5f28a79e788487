import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { toItem } from '../../../shared/api/orders/item.ts';
import type * as api from '../../../shared/api/orders/orders.ts';
import { listPage } from '../core/db/list.ts';
import type { Services } from '../core/services.ts';
import { detailsOf, listOrders, OWN_ORDER_LIST, selectOrders } from './read-orders.ts';

export function presentOrder(order: api.OrderDetails): api.FullOrder {
  const { status_isp, order_id_isp, delivery_date_isp, delivery_condition, invoice_number, created_at } = order;
  return {
    ...order,
    customer: { first_name: order.customer_name },
    isp: { status_isp, order_id_isp, delivery_date_isp, delivery_condition, invoice_number },
    order_items: order.order_items.map((line) => ({ ...toItem(line, 'purchase_cents'), created_at })),
  };
}

export async function presentOrders(
  services: Services,
  companyId: number,
  input: InputOf<typeof api.listOrders>,
): Promise<OutputOf<typeof api.listOrders>> {
  if (input.details === false) return listOrders(services, companyId, input);
  const page = await listPage(selectOrders(services, companyId, input), input, OWN_ORDER_LIST, (order) => order);
  const data: api.FullOrder[] = [];
  for (const order of page.data) data.push(presentOrder(await detailsOf(services, order)));
  return { ...page, data };
}

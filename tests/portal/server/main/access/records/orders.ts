import { addCartLines } from '../../../../../../shared/api/cart/cart.ts';
import {
  cancelOrder,
  createOrder,
  duplicateOrder,
  getOrder,
  getOrderPdf,
} from '../../../../../../shared/api/orders/orders.ts';
import { toOrderItem } from '../../../../../support/order-items.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { common, owned } from '../entries.ts';

export async function order({ owner }) {
  const { lines } = await owner(addCartLines, { lines: [smallLine()] });
  const { id } = await owner(createOrder, { items: lines.map(toOrderItem), customer_name: 'Jansen' });
  return { id };
}

export default [
  common(createOrder, "An item's id is looked for in the caller's own cart"),
  owned(getOrder, order),
  owned(getOrderPdf, order),
  owned(cancelOrder, order),
  owned(duplicateOrder, order),
];

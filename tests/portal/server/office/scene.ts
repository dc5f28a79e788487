import { addCartLines } from '../../../../shared/api/cart/cart.ts';
import { createOrder } from '../../../../shared/api/orders/orders.ts';
import type { Client } from '../../../support/client.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { smallLine } from '../../../support/small-catalogue.ts';

export async function order(dealer: Client, fields = {}, drafts = [smallLine()]) {
  const { lines } = await dealer(addCartLines, { lines: drafts });
  return dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'Jansen', ...fields });
}

export const bytesOf = async (file: Promise<Blob>) => new Uint8Array(await (await file).arrayBuffer());

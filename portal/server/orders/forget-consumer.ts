import type { Selectable } from 'kysely';
import type { Line } from '../../../shared/api/line.ts';
import { searchText } from '../core/db/list.ts';
import type { OrderTable } from '../core/db/schema.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { companyAddress } from './company-address.ts';
import { orderSearch } from './read-orders.ts';
import { forgetRevisions } from './revisions/stored-revisions.ts';

/** An order is a sale to the dealer: its products and amounts stay, and the country that it went to. */
export async function forgetConsumer(
  tx: Services,
  { lines, ...order }: Selectable<OrderTable> & { lines: Line[] },
  erased: string,
): Promise<void> {
  const words = { customer_name: erased, comment: '' };
  let address = order.delivery_address && fromJson(order.delivery_address);
  const own = await companyAddress(tx, order.company_id);
  if (address && (address.postcode !== own?.postcode || address.house_number !== own.house_number))
    address = { street_name: erased, house_number: '', postcode: '', place: '', country: address.country };
  const delivery_address = address && toJson(address);
  await tx.db
    .updateTable('orders')
    .set({
      ...words,
      delivery_address,
      customer_sort: searchText(words.customer_name),
      search: orderSearch({ ...order, ...words, delivery_address }, lines),
    })
    .where('id', '=', order.id)
    .execute();
  await forgetRevisions(tx, order, erased);
  for (const [position, line] of lines.entries()) {
    await tx.db
      .updateTable('order_lines')
      .set({ line: toJson(line) })
      .where('order_id', '=', order.id)
      .where('position', '=', position)
      .execute();
  }
}

import type { Insertable } from 'kysely';
import type { Line } from '../../../shared/api/line.ts';
import { searchText } from '../core/db/list.ts';
import type { OrderTable } from '../core/db/schema.ts';
import { batches, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { purchaseTotal } from './order-lines.ts';
import { orderSearch } from './read-orders.ts';

/** An order of before Lamel. */
type PastOrder = Omit<Insertable<OrderTable>, 'subtotal_cents' | 'search' | 'created_at'> & {
  day: string;
  lines: Line[];
};

/** Past `placeOrder`, since history takes no number of ours, sends no mail or webhook and earns no points. */
export async function storeHistory(tx: Services, orders: PastOrder[]): Promise<void> {
  for (const batch of batches(orders)) {
    const rows = batch.map(({ day, lines, ...order }) => ({
      ...order,
      imported: 1 as const,
      subtotal_cents: purchaseTotal(lines),
      customer_sort: searchText(order.customer_name),
      search: orderSearch(order, lines),
      created_at: `${day}T00:00:00.000Z`,
    }));
    const stored = await tx.db.insertInto('orders').values(rows).returning(['id', 'number']).execute();
    const idOf = new Map(stored.map(({ id, number }) => [number, id]));
    const lineRows = batch.flatMap(({ number, lines }) =>
      lines.map((line, position) => ({
        order_id: idOf.get(number) ?? 0,
        position,
        product: line.product,
        total_cents: purchaseTotal([line]),
        line: toJson(line),
      })),
    );
    for (const some of batches(lineRows)) await tx.db.insertInto('order_lines').values(some).execute();
  }
}

import type { Insertable } from 'kysely';
import type { Line } from '../../../shared/api/line.ts';
import { insertAll, insertAllForIds } from '../core/db/insert-all.ts';
import { searchText } from '../core/db/list.ts';
import type { OrderTable, Tables } from '../core/db/schema.ts';
import { toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { purchaseTotal } from './order-lines.ts';
import type { OrderVat } from './order-vat.ts';
import { orderSearch } from './read-orders.ts';

/** An order of before Lamel. */
type PastOrder = Omit<Insertable<OrderTable>, 'subtotal_cents' | 'search' | 'created_at' | keyof OrderVat> & {
  day: string;
  lines: Line[];
};

export interface HistoryRows {
  order: Insertable<OrderTable>;
  lines: Omit<Insertable<Tables['order_lines']>, 'order_id'>[];
}

/** It gets the dealer's VAT of today. */
export function historyRows({ day, lines, ...order }: PastOrder, vat: OrderVat): HistoryRows {
  return {
    order: {
      ...order,
      ...vat,
      imported: 1,
      subtotal_cents: purchaseTotal(lines),
      customer_sort: searchText(order.customer_name),
      search: orderSearch(order, lines),
      created_at: `${day}T00:00:00.000Z`,
    },
    lines: lines.map((line, position) => ({
      position,
      product: line.product,
      total_cents: purchaseTotal([line]),
      line: toJson({ ...line, purchase_vat_percent: vat.vat_percent }),
    })),
  };
}

/** Past `placeOrder`, since history takes no number of ours, sends no mail or webhook and earns no points. */
export async function storeHistory({ db }: Services, past: HistoryRows[]): Promise<number[]> {
  const ids = await insertAllForIds(
    db,
    'orders',
    past.map(({ order }) => order),
  );
  const lines = past.flatMap(({ lines }, at) => lines.map((line) => ({ order_id: ids[at] as number, ...line })));
  await insertAll(db, 'order_lines', lines);
  return ids;
}

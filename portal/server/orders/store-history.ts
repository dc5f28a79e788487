import type { Insertable } from 'kysely';
import type { Line } from '../../../shared/api/line.ts';
import { searchText } from '../core/db/list.ts';
import type { OrderTable } from '../core/db/schema.ts';
import { batches, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { purchaseTotal } from './order-lines.ts';
import { type OrderVat, todaysVat } from './order-vat.ts';
import { orderSearch } from './read-orders.ts';

/** An order of before Lamel. */
type PastOrder = Omit<Insertable<OrderTable>, 'subtotal_cents' | 'search' | 'created_at' | keyof OrderVat> & {
  day: string;
  lines: Line[];
};

/** Past `placeOrder`, since history takes no number of ours, sends no mail or webhook and earns no points. It gets the dealer's VAT of today. */
export async function storeHistory(tx: Services, orders: PastOrder[]): Promise<void> {
  const vat = new Map<number, OrderVat>();
  for (const id of new Set(orders.map(({ company_id }) => company_id))) vat.set(id, await todaysVat(tx, id));
  const vatOf = (companyId: number): OrderVat => vat.get(companyId) as OrderVat;
  for (const batch of batches(orders)) {
    const rows = batch.map(({ day, lines, ...order }) => ({
      ...order,
      ...vatOf(order.company_id),
      imported: 1 as const,
      subtotal_cents: purchaseTotal(lines),
      customer_sort: searchText(order.customer_name),
      search: orderSearch(order, lines),
      created_at: `${day}T00:00:00.000Z`,
    }));
    const stored = await tx.db.insertInto('orders').values(rows).returning(['id', 'number']).execute();
    const idOf = new Map(stored.map(({ id, number }) => [number, id]));
    const lineRows = batch.flatMap(({ number, lines, company_id }) =>
      lines.map((line, position) => ({
        order_id: idOf.get(number) ?? 0,
        position,
        product: line.product,
        total_cents: purchaseTotal([line]),
        line: toJson({ ...line, purchase_vat_percent: vatOf(company_id).vat_percent }),
      })),
    );
    for (const some of batches(lineRows)) await tx.db.insertInto('order_lines').values(some).execute();
  }
}

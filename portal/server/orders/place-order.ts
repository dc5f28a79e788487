import type { Line } from '../../../shared/api/line.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { type Author, record } from '../audit/record.ts';
import { nextNumber } from '../db/counters.ts';
import { searchText } from '../db/list.ts';
import { batches, toJson } from '../db/values.ts';
import { type Services, timestamp } from '../services.ts';

export interface NewOrder {
  company_id: number;
  customer_name: string;
  /** Accepted and priced; they are frozen as they are. */
  lines: Line[];
  comment?: string;
  preferred_delivery_date?: string | null;
  status?: string;
  approved_at?: string;
}

export function purchaseTotal(lines: Line[]): number {
  return lines.reduce((sum, line) => sum + (line.purchase_cents ?? 0) * line.quantity, 0);
}

/** The one way an order comes to be, whether from a cart, an accepted quote or the API. */
export async function placeOrder(
  tx: Services,
  author: Author,
  { lines, ...order }: NewOrder,
): Promise<{ id: number; number: string }> {
  if (lines.some((line) => !line.makeable || !line.purchase_cents)) throw new Error('An order takes only priced lines');
  const year = dayOf(tx.now()).slice(0, 4);
  const number = `${year}-${String(await nextNumber(tx, `order ${year}`)).padStart(5, '0')}`;
  const subtotal_cents = purchaseTotal(lines);
  const { id } = await tx.db
    .insertInto('orders')
    .values({
      ...order,
      number,
      user_id: author?.id,
      status: order.status ?? 'Nieuw',
      comment: order.comment ?? '',
      subtotal_cents,
      search: searchText(
        number,
        order.customer_name,
        order.comment,
        ...new Set(lines.flatMap((line) => [line.title, line.reference])),
      ),
      created_at: timestamp(tx),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const rows = lines.map((line, position) => ({
    order_id: id,
    position,
    product: line.product,
    total_cents: purchaseTotal([line]),
    line: toJson({ ...line, notice: null }),
  }));
  for (const batch of batches(rows)) await tx.db.insertInto('order_lines').values(batch).execute();
  await record(tx, author, {
    action: 'order.placed',
    subject_id: id,
    company_id: order.company_id,
    details: { number, subtotal_cents },
  });
  return { id, number };
}

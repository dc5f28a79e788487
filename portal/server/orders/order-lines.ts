import type { Line } from '../../../shared/api/line.ts';
import { batches, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';

export function purchaseTotal(lines: Line[]): number {
  return lines.reduce((sum, line) => sum + (line.purchase_cents ?? 0) * line.quantity, 0);
}

export async function insertOrderLines(tx: Services, id: number, lines: Line[]): Promise<void> {
  const rows = lines.map((line, position) => ({
    order_id: id,
    position,
    product: line.product,
    total_cents: purchaseTotal([line]),
    line: toJson({ ...line, notice: null }),
  }));
  for (const batch of batches(rows)) await tx.db.insertInto('order_lines').values(batch).execute();
}

export async function replaceOrderLines(tx: Services, id: number, lines: Line[]): Promise<void> {
  await tx.db.deleteFrom('order_lines').where('order_id', '=', id).execute();
  await insertOrderLines(tx, id, lines);
  await tx.db
    .updateTable('orders')
    .set({ subtotal_cents: purchaseTotal(lines) })
    .where('id', '=', id)
    .execute();
}

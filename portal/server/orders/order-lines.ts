import type { Line } from '../../../shared/api/line.ts';
import { leadDaysOf } from '../../../shared/orders/lead-time.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { type Bit, batches, bit, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';

/** Of lines alone. */
export function purchaseTotal(lines: Line[]): number {
  return billTotals({ lines, charges: [] }, 'purchase_cents').subtotal_cents;
}

/** The columns of an order that follow from its lines and charges. */
export function billColumns(bill: Bill): { subtotal_cents: number; on_request: Bit; lead_days: number | null } {
  const { subtotal_cents, on_request = false } = billTotals(bill, 'purchase_cents');
  return { subtotal_cents, on_request: bit(on_request), lead_days: leadDaysOf(bill.lines) };
}

/** Whatever rate they were priced at, in an order they bear the order's. */
export async function insertBill(
  tx: Services,
  { id: order_id, vat_percent: purchase_vat_percent }: { id: number; vat_percent: number },
  { lines, charges }: Bill,
): Promise<void> {
  const lineRows = lines.map((line, position) => ({
    order_id,
    position,
    product: line.product,
    total_cents: purchaseTotal([line]),
    line: toJson({ ...line, notice: null, purchase_vat_percent }),
  }));
  for (const batch of batches(lineRows)) await tx.db.insertInto('order_lines').values(batch).execute();
  const chargeRows = charges.map((charge, position) => ({
    order_id,
    position,
    total_cents: charge.purchase_cents ?? 0,
    charge: toJson({ ...charge, purchase_vat_percent }),
  }));
  for (const batch of batches(chargeRows)) await tx.db.insertInto('order_charges').values(batch).execute();
}

/** The one way that an order's lines and charges change. Call it under the order's lock. */
export async function replaceBill(tx: Services, id: number, bill: Bill): Promise<void> {
  for (const table of ['order_lines', 'order_charges'] as const)
    await tx.db.deleteFrom(table).where('order_id', '=', id).execute();
  const order = tx.db.updateTable('orders').set(billColumns(bill)).where('id', '=', id);
  await insertBill(tx, await order.returning(['id', 'vat_percent']).executeTakeFirstOrThrow(), bill);
}

import type { Line } from '../../../shared/api/line.ts';
import type { PriceLine } from '../../../shared/api/orders/price-line.ts';
import type { RequestItem } from '../../../shared/api/requests/requests.ts';
import { leadDaysOf } from '../../../shared/orders/lead-time.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { type Bit, batches, bit, fromJson, type Json, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';
import { lineDigest } from '../lines/digests.ts';
import { priceLinesFor } from './price-lines.ts';

/** Of lines alone. */
export function purchaseTotal(lines: Line[]): number {
  return billTotals({ lines, charges: [] }, 'purchase_cents').subtotal_cents;
}

/** The columns of an order that follow from its lines and charges. */
export function billColumns(bill: Bill): { subtotal_cents: number; on_request: Bit; lead_days: number | null } {
  const { subtotal_cents, on_request = false } = billTotals(bill, 'purchase_cents');
  return { subtotal_cents, on_request: bit(on_request), lead_days: leadDaysOf(bill.lines) };
}

/** While this stays the same, so do a line's price lines, whatever the discount has become. */
const pricedAs = (line: Line): string => `${lineDigest({ ...line, quantity: 1 })} ${line.purchase_cents}`;

/** Whatever rate they were priced at, in an order they bear the order's. */
export async function insertBill(
  tx: Services,
  {
    id: order_id,
    company_id,
    vat_percent: purchase_vat_percent,
  }: { id: number; company_id: number; vat_percent: number },
  { lines, charges }: Bill,
  { kept, asked = [] }: { kept?: Map<string, Json<PriceLine[]> | null>; asked?: RequestItem[] } = {},
): Promise<void> {
  const priceLinesOf = await priceLinesFor(tx, company_id, asked);
  const lineRows = [];
  for (const [position, line] of lines.entries()) {
    const frozen = kept?.get(pricedAs(line));
    const fresh = frozen === undefined ? await priceLinesOf(line) : null;
    lineRows.push({
      order_id,
      position,
      product: line.product,
      total_cents: purchaseTotal([line]),
      line: toJson({ ...line, notice: null, purchase_vat_percent }),
      price_lines: frozen ?? (fresh && toJson(fresh)),
    });
  }
  for (const batch of batches(lineRows)) await tx.db.insertInto('order_lines').values(batch).execute();
  const chargeRows = charges.map((charge, position) => ({
    order_id,
    position,
    total_cents: charge.purchase_cents ?? 0,
    charge: toJson({ ...charge, purchase_vat_percent }),
  }));
  for (const batch of batches(chargeRows)) await tx.db.insertInto('order_charges').values(batch).execute();
}

/**
 * The one way that an order's lines and charges change. Call it under the order's lock. `asked` holds the prices that
 * the desk gives with this change.
 */
export async function replaceBill(tx: Services, id: number, bill: Bill, asked?: RequestItem[]): Promise<void> {
  const old = await tx.db
    .deleteFrom('order_lines')
    .where('order_id', '=', id)
    .returning(['line', 'price_lines'])
    .execute();
  const kept = new Map(old.map(({ line, price_lines }) => [pricedAs(fromJson(line)), price_lines]));
  await tx.db.deleteFrom('order_charges').where('order_id', '=', id).execute();
  const order = tx.db.updateTable('orders').set(billColumns(bill)).where('id', '=', id);
  await insertBill(tx, await order.returning(['id', 'company_id', 'vat_percent']).executeTakeFirstOrThrow(), bill, {
    kept,
    asked,
  });
}

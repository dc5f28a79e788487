import type { Address } from '../../../shared/api/address.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { DeliveryMethod } from '../../../shared/api/orders/orders.ts';
import type { OrderStatus } from '../../../shared/orders/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { nextNumber } from '../core/db/counters.ts';
import { searchText } from '../core/db/list.ts';
import { type Bit, batches, toJson } from '../core/db/values.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { companyAddress } from './company-address.ts';
import { orderHooks } from './hooks.ts';
import { mailPlaced } from './mails.ts';
import { orderSearch } from './read-orders.ts';

export interface NewOrder {
  company_id: number;
  customer_name: string;
  /** Accepted and priced; they are frozen as they are. */
  lines: Line[];
  /** Who gets the confirmation: the author unless given, and without either the company. */
  user_id?: number | null;
  comment?: string;
  preferred_delivery_date?: string | null;
  delivery_method?: DeliveryMethod;
  /** The company's own, unless given. */
  delivery_address?: Address | null;
  status?: OrderStatus;
  approved_at?: string;
  /** The lead that the order is for. The caller has checked that it is the company's. */
  lead_id?: number | null;
  lead_elsewhere?: Bit;
  /** Mails no one. */
  quiet?: boolean;
}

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

/** The one way an order comes to be, whether from a cart, an accepted quote or the API. */
export async function placeOrder(
  tx: Services,
  author: Author,
  { lines, quiet, ...order }: NewOrder,
): Promise<{ id: number; number: string }> {
  if (lines.some((line) => !line.makeable || !line.purchase_cents)) throw new Error('An order takes only priced lines');
  const year = dayOf(tx.now()).slice(0, 4);
  const number = `${year}-${String(await nextNumber(tx, `order ${year}`)).padStart(5, '0')}`;
  const subtotal_cents = purchaseTotal(lines);
  const { status = 'Nieuw', comment = '', delivery_method = 'delivery' } = order;
  const address =
    delivery_method === 'pickup' ? null : (order.delivery_address ?? (await companyAddress(tx, order.company_id)));
  const placed = await tx.db
    .insertInto('orders')
    .values({
      ...order,
      number,
      user_id: order.user_id ?? author?.id,
      status,
      comment,
      delivery_method,
      delivery_address: address && toJson(address),
      subtotal_cents,
      customer_sort: searchText(order.customer_name),
      search: orderSearch({ ...order, number, comment }, lines),
      created_at: timestamp(tx),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id } = placed;

  await insertOrderLines(tx, id, lines);
  await record(tx, author, {
    action: 'order.placed',
    subject_id: id,
    company_id: order.company_id,
    details: { number, subtotal_cents, status },
  });
  for (const hook of orderHooks) await hook.placed?.(tx, author, placed);
  if (!quiet) await mailPlaced(tx, id);
  return { id, number };
}

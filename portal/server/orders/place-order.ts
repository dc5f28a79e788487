import type { Address } from '../../../shared/api/address.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { DeliveryMethod } from '../../../shared/api/orders/orders.ts';
import type { OrderStatus } from '../../../shared/orders/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { nextNumber } from '../core/db/counters.ts';
import { searchText } from '../core/db/list.ts';
import { type Bit, toJson } from '../core/db/values.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { companyAddress } from './company-address.ts';
import { mailPlaced } from './mails.ts';
import { insertOrderLines, purchaseTotal } from './order-lines.ts';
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
  const delivery_address = address && toJson(address);
  const { id } = await tx.db
    .insertInto('orders')
    .values({
      ...order,
      number,
      user_id: order.user_id ?? author?.id,
      placed_by_name: tx.db.selectFrom('companies').select('name').where('id', '=', order.company_id),
      status,
      comment,
      delivery_method,
      delivery_address,
      subtotal_cents,
      customer_sort: searchText(order.customer_name),
      search: orderSearch({ ...order, number, comment, delivery_address }, lines),
      created_at: timestamp(tx),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await insertOrderLines(tx, id, lines);
  await record(tx, author, {
    action: 'order.placed',
    subject_id: id,
    company_id: order.company_id,
    details: { number, subtotal_cents, status },
  });
  if (!quiet) await mailPlaced(tx, id);
  return { id, number };
}

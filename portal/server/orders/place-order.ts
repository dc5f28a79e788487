import type { Address } from '../../../shared/api/address.ts';
import type { Charge } from '../../../shared/api/charge.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { DeliveryMethod } from '../../../shared/api/orders/orders.ts';
import { earliestDay } from '../../../shared/orders/lead-time.ts';
import { AWAITING_PRICE, type OrderStatus } from '../../../shared/orders/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { nextNumber } from '../core/db/counters.ts';
import { searchText } from '../core/db/list.ts';
import { type Bit, toJson } from '../core/db/values.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { chargesOf } from '../lines/charges.ts';
import { companyPricing } from '../lines/pricing.ts';
import { askDesk } from '../requests/ask.ts';
import { companyAddress } from './company-address.ts';
import { mailPlaced } from './mails.ts';
import { billColumns, insertBill } from './order-lines.ts';
import { askingFor } from './order-offers.ts';
import { todaysVat } from './order-vat.ts';
import { orderSearch } from './read-orders.ts';

export interface NewOrder {
  company_id: number;
  customer_name: string;
  /** Accepted; they are frozen as they are. One that is on request makes the order wait for its price. */
  lines: Line[];
  /** Those that the user saw or signed for. Without them, today's. */
  charges?: Charge[];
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
  { lines, charges, quiet, ...order }: NewOrder,
): Promise<{ id: number; number: string }> {
  const { comment = '', delivery_method = 'delivery' } = order;
  const delivered = delivery_method === 'delivery';
  const bill = { lines, charges: charges ?? chargesOf(await companyPricing(tx, order.company_id), lines, delivered) };
  if (
    lines.some((line) => !line.makeable || !(line.purchase_cents || line.on_request)) ||
    bill.charges.some(({ status }) => status === 'unavailable')
  )
    throw new Error('An order takes only what has a price, or can get one');
  const year = dayOf(tx.now()).slice(0, 4);
  const number = `${year}-${String(await nextNumber(tx, `order ${year}`)).padStart(5, '0')}`;
  const columns = billColumns(bill);
  const { subtotal_cents, on_request, lead_days } = columns;
  const status = on_request ? AWAITING_PRICE : (order.status ?? 'Nieuw');
  const address = delivered ? (order.delivery_address ?? (await companyAddress(tx, order.company_id))) : null;
  const delivery_address = address && toJson(address);
  const placed = await tx.db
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
      ...columns,
      ...(await todaysVat(tx, order.company_id, address)),
      withheld: on_request,
      earliest_delivery_date: status === 'Nieuw' ? earliestDay(dayOf(tx.now()), lead_days) : null,
      customer_sort: searchText(order.customer_name),
      search: orderSearch({ ...order, number, comment, delivery_address }, lines),
      created_at: timestamp(tx),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id } = placed;

  await insertBill(tx, placed, bill);
  await record(tx, author, {
    action: 'order.placed',
    subject_id: id,
    company_id: order.company_id,
    details: { number, subtotal_cents: on_request ? null : subtotal_cents, status },
  });
  if (on_request) await askDesk(tx, author, askingFor(placed), bill);
  if (!quiet) await mailPlaced(tx, id);
  return { id, number };
}

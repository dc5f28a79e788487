import { AWAITING_MEASURES, AWAITING_PRICE, RUNNING } from '../../../shared/orders/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { OrderTable } from '../core/db/schema.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { notifyDealer } from './notify-dealer.ts';
import { findOrder, orderLines, orderSearch } from './read-orders.ts';
import { texts } from './texts.ts';

const FIELDS = ['status_isp', 'order_id_isp', 'delivery_date_isp', 'delivery_condition', 'invoice_number'] as const;

/** A field that is left out stays as it is; null empties it. */
export type SupplierBlock = Partial<Pick<OrderTable, (typeof FIELDS)[number]>>;

/** For the manufacturer only. Together with a new status, call it second: `changeStatus` empties `status_isp`. */
export function setSupplierBlock(
  services: Services,
  author: Author,
  { id, quiet, ...block }: SupplierBlock & { id: number; quiet?: boolean },
): Promise<void> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    const order = await findOrder(tx, null, id);
    const changed = FIELDS.filter((name) => block[name] !== undefined && (block[name] || null) !== order[name]);
    if (changed.length === 0) return;
    if (order.status === AWAITING_PRICE) throw conflict(texts.awaitsPrice);
    if (order.status === AWAITING_MEASURES) throw conflict(texts.awaitsMeasures);
    const changes: SupplierBlock = Object.fromEntries(changed.map((name) => [name, block[name] || null]));
    const search = orderSearch({ ...order, ...changes }, await orderLines(tx, id));
    await tx.db
      .updateTable('orders')
      .set({ ...changes, search })
      .where('id', '=', id)
      .execute();
    await record(tx, author, {
      action: 'order.supplier_changed',
      subject_id: id,
      company_id: order.company_id,
      details: { number: order.number, ...changes },
    });
    if (quiet) return;
    const day = changes.delivery_date_isp;
    const coming = RUNNING.includes(order.status) && (day ?? '') >= dayOf(tx.now());
    await notifyDealer(
      tx,
      order,
      day && !coming ? texts.deliveryDateNews(order.number, day) : texts.supplierNews(order.number, day),
    );
  });
}

import type { WorkOrder } from '../../../shared/api/workshop/workshop.ts';
import { outOf } from '../../../shared/orders/progress.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { notifyDealer } from '../orders/notify-dealer.ts';
import { findOrder } from '../orders/read-orders.ts';
import { nextDelivery } from './deliveries.ts';
import { requireMakeable } from './selection.ts';
import { texts } from './texts.ts';
import { loadWork, toWorkOrder } from './work.ts';

/** Without loose pieces it does nothing, so a retry is safe. */
export function closeDelivery(services: Services, author: Author, id: number): Promise<WorkOrder> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    const order = requireMakeable(await findOrder(tx, null, id));
    const work = await loadWork(tx, order);
    const { loose } = toWorkOrder(work);
    if (loose === 0) return toWorkOrder(work);
    const delivery = nextDelivery(work);
    await tx.db
      .updateTable('order_pieces')
      .set({ delivery })
      .where('order_id', '=', id)
      .where('state', '=', 'sent')
      .where('delivery', 'is', null)
      .execute();
    await record(tx, author, {
      action: 'order.part_delivered',
      subject_id: id,
      company_id: order.company_id,
      details: { number: order.number, delivery, count: loose },
    });
    await notifyDealer(tx, order, texts.partNews(order.number, outOf(loose, work.total), order.delivery_method));
    return toWorkOrder(await loadWork(tx, order));
  });
}

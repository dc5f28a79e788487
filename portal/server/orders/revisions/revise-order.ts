import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type * as api from '../../../../shared/api/office/revise.ts';
import { earliestDay } from '../../../../shared/orders/lead-time.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { lock } from '../../core/db/transaction.ts';
import { toJson } from '../../core/db/values.ts';
import { invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { requireTotal } from '../../lines/charges.ts';
import { mailRevised } from '../mails.ts';
import { notifyDealer } from '../notify-dealer.ts';
import { billColumns, replaceBill } from '../order-lines.ts';
import { orderSearch } from '../read-orders.ts';
import { planRevision } from './plan-revision.ts';
import { texts } from './texts.ts';

/** Call it in a transaction. */
export async function reviseOrder(
  tx: Services,
  author: Author,
  { reason, expected_subtotal_cents, ...proposal }: InputOf<typeof api.reviseOrder>,
): Promise<{ number: number }> {
  const { id: order_id } = proposal;
  await lock(tx, `order ${order_id}`);
  const { order, before, after, changes, asked, problem } = await planRevision(tx, proposal);
  if (problem) throw invalid('lines', problem);
  requireTotal(after, 'purchase_cents', expected_subtotal_cents);

  const number = order.revision + 1;
  const { subtotal_cents, lead_days } = billColumns(after);
  const revision = {
    ...{ number, reason, changes, before_cents: order.subtotal_cents, after_cents: subtotal_cents },
    created_at: timestamp(tx),
  };
  if (number === 1)
    await tx.db
      .insertInto('order_originals')
      .values({ order_id, bill: toJson(before) })
      .execute();
  await tx.db
    .insertInto('order_revisions')
    .values({ ...revision, order_id, changes: toJson(changes) })
    .execute();
  await replaceBill(tx, order_id, after, asked);
  // What takes longer than the order did is counted from today.
  const slower = (lead_days ?? 0) > (order.lead_days ?? 0);
  await tx.db
    .updateTable('orders')
    .set({
      revision: number,
      search: orderSearch(order, after.lines),
      earliest_delivery_date: slower ? earliestDay(dayOf(tx.now()), lead_days) : order.earliest_delivery_date,
    })
    .where('id', '=', order_id)
    .execute();
  await record(tx, author, {
    action: 'order.revised',
    subject_id: order_id,
    company_id: order.company_id,
    details: { number: order.number, revision: number, status: order.status, subtotal_cents },
  });
  await notifyDealer(tx, order, texts.news(order.number, number));
  await mailRevised(tx, order_id, revision);
  return { number };
}

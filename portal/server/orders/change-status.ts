import { earliestDay } from '../../../shared/orders/lead-time.ts';
import { nextStatuses, type OrderStatus } from '../../../shared/orders/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { settlePoints } from '../points/settle-points.ts';
import { dropRequest } from '../requests/ask.ts';
import { mailCancelled } from './mails.ts';
import { notifyDealer } from './notify-dealer.ts';
import { findOrder } from './read-orders.ts';
import { texts } from './texts.ts';

export interface StatusChange {
  id: number;
  status: OrderStatus;
  /** The dealer who asks, or null for the manufacturer. */
  companyId: number | null;
  /** Tells no one. */
  quiet?: boolean;
}

/** The one way a status changes. Asking for the status that it already has changes nothing, so a retry is safe. */
export function changeStatus(services: Services, author: Author, change: StatusChange): Promise<void> {
  const { id, status, companyId, quiet } = change;
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    const order = await findOrder(tx, companyId, id);
    const from = order.status;
    if (from === status) return;
    const party = companyId === null ? 'manufacturer' : 'dealer';
    const allowed = nextStatuses(order, party);
    if (!allowed.includes(status)) {
      const tooLate = party === 'dealer' && status === 'Geannuleerd';
      throw conflict(tooLate ? texts.tooLateToCancel : texts.noTransition(from, status), { status: from, allowed });
    }

    if (order.on_request && status !== 'Geannuleerd') throw conflict(texts.awaitsPrice);

    const released = status === 'Nieuw' && {
      withheld: 0 as const,
      earliest_delivery_date: earliestDay(dayOf(tx.now()), order.lead_days),
    };
    // The supplier's earlier word would hide the new status.
    await tx.db
      .updateTable('orders')
      .set({ status, status_isp: null, ...released })
      .where('id', '=', id)
      .execute();
    if (order.on_request) await dropRequest(tx, author, { kind: 'order', id });
    await record(tx, author, {
      action: 'order.status_changed',
      subject_id: id,
      company_id: order.company_id,
      details: { number: order.number, from, status },
    });
    await settlePoints(tx, author, id);

    if (quiet) return;
    if (status === 'Geannuleerd') await mailCancelled(tx, id);
    if (party === 'manufacturer') await notifyDealer(tx, order, texts.statusNews(order.number, status));
  });
}

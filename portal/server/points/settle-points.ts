import { isDelivered } from '../../../shared/orders/status.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { book, openLedger } from './ledger.ts';
import { texts } from './texts.ts';

export async function pointsRate(services: Services): Promise<number> {
  return Number((await readSettings(services)).points_per_100_euro);
}

/**
 * Brings the ledger in line with an order's status; call it after every change, in that transaction. A delivered order
 * earns once, at the rate of that day. The supplier's own status text has no say.
 */
export async function settlePoints(tx: Services, author: Author, orderId: number): Promise<void> {
  const order = await tx.db.selectFrom('orders').selectAll().where('id', '=', orderId).executeTakeFirstOrThrow();
  // An earlier portal gave its own points; staff carry that balance over as a correction.
  if (order.imported) return;
  const before = await openLedger(tx, order.company_id);
  const booked = await tx.db.selectFrom('point_entries').select('points').where('order_id', '=', orderId).execute();
  const held = booked.reduce((sum, { points }) => sum + points, 0);
  const delivered = isDelivered(order.status);
  // An order that earned by its status text, in the first release, can still be cancelled.
  if (delivered ? held > 0 : order.status !== 'Geannuleerd') return;

  const points = delivered ? Number((BigInt(order.subtotal_cents) * BigInt(await pointsRate(tx))) / 10_000n) : -held;
  if (points === 0) return;
  await book(tx, author, delivered ? 'points.earned' : 'points.reversed', {
    company_id: order.company_id,
    order_id: orderId,
    points,
    balance: before + points,
    description: (delivered ? texts.earned : texts.reversed)(order.number),
  });
}

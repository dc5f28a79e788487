import type { Delivery } from '../../../shared/api/workshop/workshop.ts';
import { leastState } from '../../../shared/orders/progress.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { PieceTable } from './tables.ts';

interface Marked {
  order: { status: string };
  total: number;
  marks: Map<number, PieceTable>;
}

export function nextDelivery({ marks }: Marked): number {
  return [...marks.values()].reduce((last, { delivery }) => Math.max(last, delivery ?? 0), 0) + 1;
}

/** The part deliveries, and once the order has left, the rest as the last one. That needs no scan. */
export function deliveriesOf(work: Marked): Delivery[] {
  const next = nextDelivery(work);
  const found = new Map<number, { count: number; moment: number }>();
  let rest = work.total;
  for (const { state, delivery, marked_at } of work.marks.values()) {
    if (state !== 'sent') continue;
    const { count = 0, moment = 0 } = found.get(delivery ?? next) ?? {};
    found.set(delivery ?? next, { count: count + 1, moment: Math.max(moment, Date.parse(marked_at)) });
    if (delivery) rest--;
  }
  if (leastState(work.order.status) !== 'sent' || rest === 0) found.delete(next);
  else found.set(next, { count: rest, moment: found.get(next)?.moment ?? 0 });
  return [...found]
    .map(([number, { count, moment }]) => ({ number, count, day: moment ? dayOf(new Date(moment)) : null }))
    .sort((a, b) => a.number - b.number);
}

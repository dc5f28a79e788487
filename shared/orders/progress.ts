import type { OrderRow, Progress } from '../api/orders/orders.ts';
import { isDelivered } from './status.ts';

/** In the order that a piece goes through them. */
export const PIECE_STATES = ['open', 'made', 'sent'] as const;
export type PieceState = (typeof PIECE_STATES)[number];

/** What an order's status says of all its pieces, scanned or not. */
export function leastState(status: string): PieceState {
  if (status === 'Verzonden' || status === 'Afhalen' || isDelivered(status)) return 'sent';
  return status === 'Geproduceerd' ? 'made' : 'open';
}

export function progressAt(status: string, scanned: Progress): Progress {
  const { total, made, sent } = scanned;
  const least = leastState(status);
  return { total, made: least === 'open' ? made : total, sent: least === 'sent' ? total : sent };
}

export const outOf = (count: number, total: number): string => `${count} van ${total}`;

/** Such as `7 van 10 gemaakt`. Empty where the status says it all. */
export function progressText(order: Pick<OrderRow, 'status' | 'progress' | 'delivery_method'>): string {
  if (!order.progress || order.status === 'Geannuleerd') return '';
  const { total, made, sent } = order.progress;
  const left = order.delivery_method === 'pickup' ? 'af te halen' : 'verzonden';
  const parts = [
    made > sent && made < total && `${outOf(made, total)} gemaakt`,
    sent > 0 && sent < total && `${outOf(sent, total)} ${left}`,
  ];
  return parts.filter(Boolean).join(', ');
}

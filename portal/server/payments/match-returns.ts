import { isCounted, sumOf } from '../../../shared/payments/due.ts';
import { MINUTE } from '../core/services.ts';
import { isChargedBack, type RemoteOrder } from './multisafepay.ts';
import type { StoredReturn } from './tables.ts';

/** A refund that we sent may take this long to show at MultiSafepay. */
export const REFUND_GRACE_MS = 10 * MINUTE;

/** Without an id it is new. */
export type Return = Pick<StoredReturn, 'kind' | 'status' | 'amount_cents' | 'remote_id'> & Partial<StoredReturn>;

const STATUSES = new Map<string, Return['status']>([
  ['completed', 'completed'],
  ['refunded', 'completed'],
  ...['cancelled', 'void', 'declined', 'expired'].map((ended) => [ended, 'cancelled'] as const),
]);

/** Known only from the order's total of refunds. */
const isLump = (row: Return): boolean => row.kind === 'refund' && !row.reference && !row.remote_id && isCounted(row);

/**
 * A payment's returns as they are by MultiSafepay's answer. Its documented answer names no `refund_order_id`, so a
 * refund of ours is recognised by its amount. That is safe, since a payment has only one unconfirmed at a time.
 */
export function matchReturns(stored: StoredReturn[], remote: RemoteOrder, received: number, now: Date): Return[] {
  const rows: Return[] = stored.map((row) => ({ ...row }));
  const refunds = (): Return[] => rows.filter((row) => row.kind === 'refund' && isCounted(row));
  const listed = remote.related_transactions ?? [];
  const total = remote.amount_refunded || (remote.status === 'refunded' ? received : 0);
  const chargedBack = isChargedBack(remote);

  const unknown: Return[] = [];
  for (const entry of listed) {
    if (/charge.?back/i.test(`${entry.type} ${entry.status} ${entry.description}`)) continue;
    const seen = {
      remote_id: String(entry.transaction_id),
      amount_cents: Math.abs(entry.amount),
      status: STATUSES.get(entry.status) ?? 'reserved',
    };
    const awaited = (row: Return): boolean =>
      !row.remote_id &&
      !!row.reference &&
      (row.status === 'starting' || isCounted(row)) &&
      row.amount_cents === seen.amount_cents;
    const row = rows.find(({ remote_id }) => remote_id === seen.remote_id) ?? rows.find(awaited);
    if (row) Object.assign(row, seen);
    else if (entry.status === 'reserved' || seen.status === 'completed') unknown.push({ kind: 'refund', ...seen });
  }

  // Made in MultiSafepay's dashboard. A related transaction can be something else, so a completed one must fit the total.
  for (const refund of unknown) {
    const done = sumOf(refunds().filter((row) => row.status === 'completed' && !isLump(row)));
    if (refund.status === 'completed' && done + refund.amount_cents > total) continue;
    const lump = rows.find((row) => isLump(row) && row.amount_cents >= refund.amount_cents);
    if (lump?.amount_cents === refund.amount_cents) Object.assign(lump, refund);
    else {
      if (lump) lump.amount_cents -= refund.amount_cents;
      rows.push({ ...refund, booked_at: lump?.booked_at });
    }
  }

  const unlisted = rows.filter(
    (row) => row.reference && !listed.some((one) => String(one.transaction_id) === row.remote_id),
  );
  const isOverdue = ({ created_at = '' }: Return): boolean => now.getTime() - Date.parse(created_at) >= REFUND_GRACE_MS;
  for (const row of unlisted) {
    const inTotal = total - sumOf(refunds().filter((other) => other !== row)) >= row.amount_cents;
    if (row.status === 'starting' && inTotal && listed.length === 0) row.status = 'reserved';
    else if (row.status === 'starting' && isOverdue(row)) row.status = 'failed';
    else if (row.status === 'reserved' && !inTotal && isOverdue(row)) row.status = 'cancelled';
  }
  for (const lump of rows.filter(isLump))
    if (sumOf(refunds().filter(({ status }) => status === 'completed')) > total) lump.status = 'cancelled';
  const more = total - sumOf(refunds());
  if (more > 0 && listed.length === 0)
    rows.push({ kind: 'refund', status: 'completed', amount_cents: more, remote_id: null });

  const left = received - sumOf(refunds());
  const chargeback = rows.find((row) => row.kind === 'chargeback' && isCounted(row));
  if (chargeback && chargedBack && chargeback.amount_cents === left) return rows;
  if (chargeback) chargeback.status = 'cancelled';
  if (chargedBack && left > 0)
    rows.push({ kind: 'chargeback', status: 'completed', amount_cents: left, remote_id: null });
  return rows;
}

import type { Updateable } from 'kysely';
import { PENDING, type RequestStatus } from '../../../shared/requests/status.ts';
import { conflict } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import type { PriceRequestTable, StoredRequest } from './tables.ts';
import { texts } from './texts.ts';

/** The order or quote that a request is for. */
export interface Subject {
  kind: 'order' | 'quote';
  id: number;
}

export function subjectOf({ order_id, quote_id }: Pick<StoredRequest, 'order_id' | 'quote_id'>): Subject {
  return order_id ? { kind: 'order', id: order_id } : { kind: 'quote', id: quote_id as number };
}

/** Oldest first. */
export function requestsOf({ db }: Services, { kind, id }: Subject): Promise<StoredRequest[]> {
  return db.selectFrom('price_requests').selectAll().where(`${kind}_id`, '=', id).orderBy('id').execute();
}

export const isPending = ({ status }: StoredRequest): boolean => PENDING.includes(status);

export function recordRequest(tx: Services, author: Author, request: StoredRequest): Promise<void> {
  const { kind, id } = subjectOf(request);
  const { company_id, number, status, lead_days } = request;
  return record(tx, author, {
    action: `${kind}.price_request`,
    subject_id: id,
    company_id,
    details: { number, request_status: status, ...(status === 'offered' && { lead_days }) },
  });
}

/** The one way a request changes. The desk and the dealer hold no common lock, so the update picks one winner. */
export async function moveRequest(
  tx: Services,
  author: Author,
  { id, version, status: from }: StoredRequest,
  changes: Updateable<PriceRequestTable> & { status: RequestStatus },
): Promise<StoredRequest> {
  const moved = await tx.db
    .updateTable('price_requests')
    .set(changes)
    .where('id', '=', id)
    .where('version', '=', version)
    .where('status', '=', from)
    .returningAll()
    .executeTakeFirst();
  if (!moved) throw conflict(texts.overtaken);
  await recordRequest(tx, author, moved);
  return moved;
}

/** The note is the one place where a consumer can have been named. */
export async function forgetNotes({ db }: Services, { kind, id }: Subject): Promise<void> {
  await db.updateTable('price_requests').set({ note: '' }).where(`${kind}_id`, '=', id).execute();
}

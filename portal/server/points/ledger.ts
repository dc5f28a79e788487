import type { AuditAction } from '../../../shared/audit/actions.ts';
import { searchText } from '../core/db/list.ts';
import { lock } from '../core/db/transaction.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';

export async function pointsOf(services: Services, companyId: number): Promise<number> {
  const last = await services.db
    .selectFrom('point_entries')
    .select('balance')
    .where('company_id', '=', companyId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.balance ?? 0;
}

/** Takes the company's turn at its ledger, and answers with the balance, which then holds until the commit. */
export async function openLedger(tx: Services, companyId: number): Promise<number> {
  await lock(tx, `points ${companyId}`);
  return pointsOf(tx, companyId);
}

interface Entry {
  company_id: number;
  order_id?: number;
  points: number;
  balance: number;
  description: string;
}

export async function book(tx: Services, author: Author, action: AuditAction, entry: Entry): Promise<void> {
  const { company_id, order_id, points, balance, description } = entry;
  const { id } = await tx.db
    .insertInto('point_entries')
    .values({ ...entry, search: searchText(description), created_at: timestamp(tx) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await record(tx, author, { action, subject_id: id, company_id, details: { points, balance, order_id } });
}

import { type Selectable, sql } from 'kysely';
import { type AssemblyOrder, MAX_MISFITS } from '../../../shared/api/assembly/assembly-order.ts';
import { fullName } from '../../../shared/text/names.ts';
import type { Tables } from '../core/db/schema.ts';
import { batches } from '../core/db/values.ts';
import { invalid } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';
import { texts } from './texts.ts';

// A measuring error is a fact of its own: only a replacement or `solveMisfit` closes one, and no status does.

type Misfit = Selectable<Tables['assembly_misfits']>;
type OfJob = { id: number };

/** For a query on `assembly_orders`. */
export const OPEN_MISFITS = sql<number>`(select count(*) from assembly_misfits
  where assembly_id = assembly_orders.id and closed is null)`;

/** Oldest first. */
export function misfitsOf({ db }: Services, job: OfJob): Promise<Misfit[]> {
  return db.selectFrom('assembly_misfits').selectAll().where('assembly_id', '=', job.id).orderBy('id').execute();
}

export async function openMisfits({ db }: Services, job: OfJob): Promise<AssemblyOrder['misfits']> {
  const rows = await db
    .selectFrom('assembly_misfits as misfits')
    .innerJoin('users', 'users.id', 'misfits.user_id')
    .leftJoin('assembly_comments as comments', 'comments.id', 'comment_id')
    .select(['misfits.id', 'line_id', 'text', 'misfits.created_at', 'first_name', 'last_name'])
    .where('misfits.assembly_id', '=', job.id)
    .where('closed', 'is', null)
    .orderBy('misfits.id')
    .execute();
  return rows.map(({ first_name, last_name, text, ...misfit }) => ({
    ...misfit,
    text: text ?? '',
    author: fullName({ first_name, last_name }),
  }));
}

export async function addMisfits(
  tx: Services,
  user: { id: number },
  job: OfJob,
  lineIds: (string | null)[],
  comment_id?: number,
): Promise<void> {
  if ((await misfitsOf(tx, job)).length + lineIds.length > MAX_MISFITS) throw invalid('line_ids', texts.tooManyMisfits);
  const report = { assembly_id: job.id, user_id: user.id, comment_id, created_at: timestamp(tx) };
  for (const batch of batches(lineIds.map((line_id) => ({ ...report, line_id }))))
    await tx.db.insertInto('assembly_misfits').values(batch).execute();
}

/** A report that named no line turns out to be about this one. */
export async function closeAsReplaced({ db }: Services, job: OfJob, line_id: string): Promise<void> {
  await db
    .updateTable('assembly_misfits')
    .set({ closed: 'replaced', line_id })
    .where('assembly_id', '=', job.id)
    .where('closed', 'is', null)
    .where((eb) => eb('line_id', '=', line_id).or('line_id', 'is', null))
    .execute();
}

export async function setClosed({ db }: Services, id: number, closed: Misfit['closed']): Promise<void> {
  await db.updateTable('assembly_misfits').set({ closed }).where('id', '=', id).execute();
}

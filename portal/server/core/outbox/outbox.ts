import type { Selectable } from 'kysely';
import type { OutboxTable, Tables } from '../db/schema.ts';
import { afterCommit, inTransaction } from '../db/transaction.ts';
import { fromJson, toJson } from '../db/values.ts';
import { HOUR, MINUTE, type Services, timestamp } from '../services.ts';
import { currentAsker, onBehalfOf } from '../threads/asker.ts';

/** The waits between attempts: about two days in all. */
const RETRY_MS = [5_000, 30_000, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR];
/** How long a claimed row is left alone. Its worker renews that, or is taken for dead. */
const LEASE_MS = 2 * MINUTE;

/** Thrown by a task that no further attempt can help. */
export class FailedForGood extends Error {}

/** Thrown by a task that was asked to stay away until a moment. */
export class TryLater extends Error {
  readonly notBefore: string;
  constructor(message: string, notBefore: string) {
    super(message);
    this.notBefore = notBefore;
  }
}

/** Work that must happen after a commit. It runs at least once; throwing asks for another attempt. */
export interface Task<P> {
  kind: string;
  run(services: Services, payload: P, attempt: { id: number; number: number; last: boolean }): Promise<unknown>;
  /** Each kind has its own workers, one unless given. Of those, one at a time takes the rows of one label. */
  workers?: number;
  /** Stands in line with that kind instead. */
  behind?: string;
  /** Whether the payload stays after success. Otherwise it goes, since it can hold personal data or a secret link. */
  keeps?(services: Services): boolean;
  /** Runs in the transaction that gives the row up, after its last attempt or a `FailedForGood`. */
  onFailed?(tx: Services, payload: P, error: unknown): Promise<unknown>;
}

/** Call it in the transaction of the change that asks for it, so that both happen or neither. */
export async function enqueue<P>(
  tx: Services,
  task: Task<P>,
  payload: P,
  label = '',
  about: Partial<Pick<OutboxTable, 'company_id' | 'path'>> = {},
): Promise<void> {
  const now = timestamp(tx);
  await tx.db
    .insertInto('outbox')
    .values({
      ...about,
      kind: task.kind,
      label,
      payload: toJson(payload),
      status: 'pending',
      due_at: now,
      created_at: now,
    })
    .execute();
  afterCommit(tx, 'outbox', () => tx.signals.emit('outbox'));
}

async function runRow(services: Services, tasks: Task<never>[], row: Selectable<Tables['outbox']>): Promise<void> {
  const update = services.db.updateTable('outbox').where('id', '=', row.id);
  // The conditional update picks one winner among the processes.
  const claim = await update
    .where('status', '=', 'pending')
    .where('attempts', '=', row.attempts)
    .set({ attempts: row.attempts + 1, due_at: timestamp(services, LEASE_MS) })
    .executeTakeFirst();
  if (!claim.numUpdatedRows) return;

  const renew = (): Promise<unknown> =>
    update
      .set({ due_at: timestamp(services, LEASE_MS) })
      .execute()
      .catch((err: unknown) => services.log.warn({ err, id: row.id }, 'could not renew a task'));
  const task = tasks.find(({ kind }) => kind === row.kind);
  try {
    if (!task || !row.payload) throw new Error(`Nothing can run ${row.kind}`);
    const attempt = { id: row.id, number: row.attempts + 1, last: row.attempts >= RETRY_MS.length };
    const payload = fromJson(row.payload) as never;
    const asker = { ...currentAsker(), owner: row.company_id ? `company ${row.company_id}` : row.kind };
    const renewing = setInterval(renew, LEASE_MS / 3);
    await onBehalfOf(asker, () => task.run(services, payload, attempt)).finally(() => clearInterval(renewing));
    await update
      .set({ status: 'done', last_error: null, payload: task.keeps?.(services) ? row.payload : null })
      .execute();
  } catch (error) {
    const wait = error instanceof FailedForGood ? undefined : RETRY_MS[row.attempts];
    const last_error = (error instanceof Error ? error.message : String(error)).slice(0, 500);
    services.log.warn({ kind: row.kind, id: row.id, attempt: row.attempts + 1, cause: last_error }, 'task failed');
    const due = timestamp(services, wait);
    const due_at = error instanceof TryLater && error.notBefore > due ? error.notBefore : due;
    await inTransaction(services, async (tx) => {
      const { numUpdatedRows } = await tx.db
        .updateTable('outbox')
        .where('id', '=', row.id)
        .set({ last_error, status: wait ? 'pending' : 'failed', due_at })
        .executeTakeFirst();
      if (numUpdatedRows && !wait && row.payload) await task?.onFailed?.(tx, fromJson(row.payload) as never, error);
    });
  }
}

/** What a worker takes. */
export interface Lane {
  /** Absent: all. */
  kinds?: string[];
  /** The labels that the lane's workers in this process are busy with. */
  busy?: Set<string>;
}

/** Also for a kind that this program does not know, whose rows then fail with that reason. */
export function laneOf(tasks: Task<never>[], kind: string): Required<Lane> & { name: string; workers: number } {
  const name = tasks.find((task) => task.kind === kind)?.behind ?? kind;
  const kinds = [name, ...tasks.filter(({ behind }) => behind === name).map((task) => task.kind)];
  return { name, kinds, workers: tasks.find((task) => task.kind === name)?.workers ?? 1, busy: new Set() };
}

export async function dueKinds(services: Services): Promise<string[]> {
  const rows = await services.db
    .selectFrom('outbox')
    .select('kind')
    .distinct()
    .where('status', '=', 'pending')
    .where('due_at', '<=', timestamp(services))
    .execute();
  return rows.map(({ kind }) => kind);
}

/** Runs what is due, and what that adds, until nothing is left or `stopped` says so. */
export async function drainOutbox(
  services: Services,
  tasks: Task<never>[],
  stopped = (): boolean => false,
  { kinds = [], busy = new Set() }: Lane = {},
): Promise<void> {
  while (!stopped()) {
    const row = await services.db
      .selectFrom('outbox')
      .selectAll()
      .where('status', '=', 'pending')
      .where('due_at', '<=', timestamp(services))
      .$if(kinds.length > 0, (query) => query.where('kind', 'in', kinds))
      .$if(busy.size > 0, (query) => query.where('label', 'not in', [...busy]))
      .orderBy('due_at')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!row) return;
    if (busy.has(row.label)) continue;
    busy.add(row.label);
    await runRow(services, tasks, row).finally(() => busy.delete(row.label));
  }
}

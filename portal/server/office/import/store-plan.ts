import type { Progress } from '../../../../shared/api/progress.ts';
import type { AuditAction } from '../../../../shared/audit/actions.ts';
import { addDealers } from '../../accounts/admin/add-dealers.ts';
import type { Actor } from '../../core/actor.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { batches } from '../../core/db/values.ts';
import { record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { createTurns } from '../../core/threads/turns.ts';
import { withBatch } from '../../orders/unfinished.ts';
import type { Plan } from './job.ts';

const CHANGES: AuditAction[] = [
  'company.created',
  'company.changed',
  'user.created',
  'user.email_changed',
  'import.orders',
];

/** A file that is sent twice then finds its twin done, where it would take over from it. */
const inTurn = createTurns('stored import', { running: 1, waiting: 20 });

/** By user. */
const storing = new Map<number, Progress>();

export const importProgress = (user: Actor): Progress => storing.get(user.id) ?? { done: 0, total: 0 };

/** It moves on whenever a dealer, a user or an earlier order is added or changed. */
export async function lastChange({ db }: Services): Promise<number> {
  const { count } = await db
    .selectFrom('audit')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('action', 'in', CHANGES)
    .executeTakeFirstOrThrow();
  return count;
}

/** All or nothing. False, with nothing stored, if `lastChange` is no longer what the plan had `seen`. */
export function storePlan(services: Services, actor: Actor, plan: Plan, seen: number): Promise<boolean> {
  const { result, dealers, orders = [] } = plan;
  const { added, known, parts } = result;
  const progress = { done: 0, total: added };

  function step(work: (tx: Services) => Promise<void>, checked = true): Promise<boolean> {
    return inTransaction(services, async (tx) => {
      await lock(tx, 'import');
      if (checked && (await lastChange(tx)) !== seen) return false;
      await work(tx);
      return true;
    });
  }

  const storeDealers = (): Promise<boolean> =>
    step(async (tx) => {
      for (const some of batches(dealers ?? [], 100)) {
        await addDealers(tx, actor, some);
        progress.done += some.length;
      }
      await record(tx, actor, { action: 'import.dealers', details: { added, known, parts } });
    });

  const storeOrders = (): Promise<boolean> =>
    withBatch(services, async (batch) => {
      for (const some of batches(orders, 1000)) {
        // Once the first are in, no other import can end without this one noticing.
        if (!(await step((tx) => batch.add(tx, some), progress.done === 0))) return false;
        progress.done += some.length;
      }
      return step(async (tx) => {
        await batch.finish(tx);
        await record(tx, actor, { action: 'import.orders', details: { added, known, parts } });
      });
    });

  return inTurn(() => {
    storing.set(actor.id, progress);
    return (dealers ? storeDealers() : storeOrders()).finally(() => storing.delete(actor.id));
  });
}

import { randomUUID } from 'node:crypto';
import { type SqlBool, sql } from 'kysely';
import { insertAll } from '../core/db/insert-all.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { type HistoryRows, storeHistory } from './store-history.ts';
import { texts } from './texts.ts';

// Storing 20,000 orders takes over a second, for which SQLite's other writes would wait. So they are stored in many
// short transactions, as unfinished, and a last one makes them all orders.

const REMOVED_AT_ONCE = 500;

async function remove(services: Services, which: ReturnType<typeof sql<SqlBool>>): Promise<void> {
  for (let more = true; more; ) {
    more = await inTransaction(services, async (tx) => {
      await lock(tx, 'import');
      const some = tx.db.selectFrom('unfinished_orders').select('order_id').where(which).limit(REMOVED_AT_ONCE);
      const ids = (await some.execute()).map(({ order_id }) => order_id);
      if (ids.length === 0) return false;
      await tx.db.deleteFrom('order_lines').where('order_id', 'in', ids).execute();
      await tx.db.deleteFrom('orders').where('id', 'in', ids).execute();
      return true;
    });
  }
}

/** Those of a process that was killed. */
export function removeAbandoned(services: Services): Promise<void> {
  return remove(services, sql`created_at < ${timestamp(services, -HOUR)}`);
}

/** Each is called in a transaction that holds the lock `import`. */
export interface Batch {
  add(tx: Services, past: HistoryRows[]): Promise<void>;
  finish(tx: Services): Promise<void>;
}

/** What `work` adds and does not finish is removed. It takes over from any other batch, which then fails. */
export async function withBatch<T>(services: Services, work: (batch: Batch) => Promise<T>): Promise<T> {
  const batch = randomUUID();
  let added = 0;

  async function requireAlone({ db }: Services): Promise<void> {
    const { rows } = await sql<{ batch: string; count: number }>`select min(batch) as batch, count(*) as count
      from unfinished_orders`.execute(db);
    if (rows[0]?.count !== added || (added > 0 && rows[0].batch !== batch)) throw conflict(texts.otherImport);
  }

  await remove(services, sql`1 = 1`);
  try {
    return await work({
      async add(tx, past): Promise<void> {
        await requireAlone(tx);
        const created_at = timestamp(tx);
        const ids = await storeHistory(tx, past);
        await insertAll(
          tx.db,
          'unfinished_orders',
          ids.map((order_id) => ({ order_id, batch, created_at })),
        );
        added += ids.length;
      },
      async finish(tx): Promise<void> {
        await requireAlone(tx);
        await tx.db.deleteFrom('unfinished_orders').execute();
      },
    });
  } finally {
    await remove(services, sql`batch = ${batch}`).catch((err) => services.log.error({ err }, 'orders stay unfinished'));
  }
}

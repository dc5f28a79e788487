import { sql } from 'kysely';
import { withLittlePatience } from '../files/patience.ts';
import type { Services } from '../services.ts';
import { isPostgres } from './open.ts';

const followers = new WeakMap<object, Map<string, () => void>>();

/**
 * Runs `work` in a transaction, or in the one that is already open. Use only `tx` inside, and wait for
 * nothing slow there (a PDF, a hash, another server): on SQLite every other write waits for it. Work that uses
 * files may be rolled back and run again.
 */
export async function inTransaction<T>(services: Services, work: (tx: Services) => Promise<T>): Promise<T> {
  if (services.db.isTransaction) return work(services);
  if (!services.config.bucket) return transact(services, work);
  return withLittlePatience(services.files, (files) => transact({ ...services, files }, work));
}

async function transact<T>(services: Services, work: (tx: Services) => Promise<T>): Promise<T> {
  const after = new Map<string, () => void>();
  const result = await services.db.transaction().execute((db) => {
    followers.set(db, after);
    return work({ ...services, db });
  });
  for (const follow of after.values()) follow();
  return result;
}

/** Runs `follow` when others can see what this transaction wrote, once for each name. Outside one, that is now. */
export function afterCommit(tx: Services, name: string, follow: () => void): void {
  if (!followers.get(tx.db)?.set(name, follow)) follow();
}

/** Makes transactions with the same key take turns, for a read followed by a write. On SQLite they always do. */
export async function lock(tx: Services, key: string): Promise<void> {
  if (isPostgres(tx.db)) await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(tx.db);
}

import { sql } from 'kysely';
import type { Services } from '../services.ts';
import { isPostgres } from './open.ts';

/**
 * Runs `work` in a transaction, or in the one that is already open. Use only `tx` inside, and wait for
 * nothing slow there (a PDF, a hash, another server): SQLite has one connection, and all else waits for it.
 */
export function inTransaction<T>(services: Services, work: (tx: Services) => Promise<T>): Promise<T> {
  if (services.db.isTransaction) return work(services);
  return services.db.transaction().execute((db) => work({ ...services, db }));
}

/** Makes transactions with the same key take turns, for a read followed by a write. On SQLite they always do. */
export async function lock(tx: Services, key: string): Promise<void> {
  if (isPostgres(tx.db)) await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(tx.db);
}

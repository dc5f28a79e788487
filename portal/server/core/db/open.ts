import { join } from 'node:path';
import { Kysely, PostgresAdapter, sql } from 'kysely';
import type { Logger } from 'pino';
import { type Config, SetupError } from '../config.ts';
import type { Db, Tables } from './schema.ts';

/** Without `deadlineMs` a query may take as long as it needs, as a migration or a backup must. */
export async function openDatabase(
  config: Pick<Config, 'databaseUrl' | 'dataDir'>,
  log: Logger,
  deadlineMs?: number,
): Promise<Db> {
  const { databaseUrl, dataDir } = config;
  const file = join(dataDir, 'lamel.db');
  try {
    const dialect = databaseUrl
      ? (await import('./postgres.ts')).postgresDialect(databaseUrl, log, deadlineMs)
      : (await import('./sqlite.ts')).sqliteDialect(file);
    const db = new Kysely<Tables>({ dialect });
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot open ${databaseUrl ? 'DATABASE_URL' : `${file} (--data)`}: ${message || code}`);
  }
}

export function isPostgres(db: Pick<Db, 'getExecutor'>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

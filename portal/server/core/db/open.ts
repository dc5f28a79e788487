import { join } from 'node:path';
import { type Dialect, Kysely, PostgresAdapter, PostgresDialect, sql } from 'kysely';
import type { Logger } from 'pino';
import { type Config, SetupError } from '../config.ts';
import type { Db, Tables } from './schema.ts';

async function postgresDialect(connectionString: string, log: Logger): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Counts, sums and cents arrive as text otherwise; all stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000, keepAlive: true });
  // Without listeners, a dropped connection ends the process.
  pool.on('error', (error) => log.warn({ err: error.message }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

export async function openDatabase(config: Pick<Config, 'databaseUrl' | 'dataDir'>, log: Logger): Promise<Db> {
  const { databaseUrl, dataDir } = config;
  const file = join(dataDir, 'lamel.db');
  try {
    const dialect = databaseUrl
      ? await postgresDialect(databaseUrl, log)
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

import { join } from 'node:path';
import { type Dialect, Kysely, PostgresAdapter, PostgresDialect } from 'kysely';
import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import type { Db, Tables } from './schema.ts';

async function postgresDialect(connectionString: string, log: Logger): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Counts, sums and cents arrive as text otherwise; all stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  // Without listeners, a dropped connection ends the process.
  pool.on('error', (error) => log.warn({ err: error.message }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

export async function openDatabase(config: Pick<Config, 'databaseUrl' | 'dataDir'>, log: Logger): Promise<Db> {
  const dialect = config.databaseUrl
    ? await postgresDialect(config.databaseUrl, log)
    : (await import('./sqlite.ts')).sqliteDialect(join(config.dataDir, 'lamel.db'));
  return new Kysely<Tables>({ dialect });
}

export function isPostgres(db: Pick<Db, 'getExecutor'>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

import { sql } from 'kysely';
import { SetupError } from '../config.ts';
import { type MigrationDb, runDdl } from './ddl.ts';
import { migrations } from './migrations/index.ts';
import { isPostgres } from './open.ts';
import type { Db } from './schema.ts';
import { tableNames } from './tables.ts';

const MIGRATIONS = Object.keys(migrations).sort();

export async function appliedMigrations(db: Db): Promise<string[]> {
  if (!(await tableNames(db)).includes('migrations')) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  return rows.map(({ name }) => name);
}

export function refuseNewer(what: string, applied: string[]): void {
  const unknown = applied.find((name) => !MIGRATIONS.includes(name));
  if (unknown) {
    throw new SetupError(`${what} is newer than this program (it has migration ${unknown}). Install a newer Lamel.`);
  }
}

/** Applies those of `wanted` that are due, in the caller's transaction: a restore migrates halfway through its own. */
export async function applyMigrations(tx: Db, wanted = MIGRATIONS): Promise<void> {
  if (isPostgres(tx)) await sql`select pg_advisory_xact_lock(hashtextextended('migrations', 0))`.execute(tx);
  const applied = await appliedMigrations(tx);
  refuseNewer('The database', applied);
  await runDdl(tx as MigrationDb, 'create table if not exists migrations (name text primary key)');
  for (const name of wanted.filter((due) => !applied.includes(due))) {
    await migrations[name]?.up(tx);
    await sql`insert into migrations (name) values (${name})`.execute(tx);
  }
}

/** Brings the database up to date, all or nothing. One that is up to date, or newer, is only read. */
export async function migrate(db: Db): Promise<void> {
  const applied = await appliedMigrations(db);
  refuseNewer('The database', applied);
  if (applied.length < MIGRATIONS.length) await db.transaction().execute((tx) => applyMigrations(tx));
}

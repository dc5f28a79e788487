import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { applyMigrations, migrate } from '../../portal/server/core/db/migrate.ts';
import { migrations } from '../../portal/server/core/db/migrations/index.ts';
import { openDatabase } from '../../portal/server/core/db/open.ts';
import { testDatabase } from './database.ts';

/** The tables of the first release, with a company and a user. `add` fills the required columns that it is not given. */
export async function releasedDatabase() {
  const [dataDir, database] = [await mkdtemp(join(tmpdir(), 'lamel-')), await testDatabase()];
  const db = await openDatabase({ dataDir, databaseUrl: database.url }, pino({ level: 'error' }));
  onTestFinished(async () => {
    await db.destroy();
    await database.drop();
    await rm(dataDir, { recursive: true, force: true });
  });
  await db.transaction().execute((tx) => applyMigrations(tx, Object.keys(migrations).slice(0, 13)));
  const tables = await db.introspection.getTables();
  async function add(table, given = {}) {
    const columns = tables.findLast(({ name }) => name === table).columns;
    const needed = columns.filter((one) => !one.isNullable && !one.hasDefaultValue && one.name !== 'id');
    const blanks = needed.map(({ name, dataType }) => [name, /int/i.test(dataType) ? 1 : '']);
    const row = { ...Object.fromEntries(blanks), ...given };
    return (await db.insertInto(table).values(row).returningAll().executeTakeFirstOrThrow()).id;
  }
  await add('companies');
  await add('users');
  await add('customers');
  const all = (table) => db.selectFrom(table).selectAll().orderBy('id').execute();
  return { db, add, all, upgrade: () => migrate(db) };
}

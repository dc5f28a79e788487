import { migrate } from '../../portal/server/core/db/migrate.ts';
import { openDatabase } from '../../portal/server/core/db/open.ts';
import { testDatabase } from './database.ts';

/** Vitest's global set-up. Copying a migrated PostgreSQL database takes a quarter of the work of migrating one. */
export default async function makeTemplate() {
  const { name, url, drop } = await testDatabase();
  if (!url) return;
  const db = await openDatabase({ databaseUrl: url, dataDir: '' }, console);
  await migrate(db).finally(() => db.destroy());
  process.env.TEST_TEMPLATE = name;
  return drop;
}

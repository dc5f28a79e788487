import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../portal/server/core/db/migrate.ts';
import { openDatabase } from '../../portal/server/core/db/open.ts';
import { testDatabase } from './database.ts';

/** Vitest's global set-up. Copying a migrated database takes a fraction of the work of migrating one. */
export default async function makeTemplate() {
  const { name, url, drop } = await testDatabase();
  const dataDir = await mkdtemp(join(tmpdir(), 'lamel-'));
  const db = await openDatabase({ databaseUrl: url, dataDir }, console);
  await migrate(db).finally(() => db.destroy());
  process.env.TEST_TEMPLATE = name ?? dataDir;
  return () => Promise.all([drop(), rm(dataDir, { recursive: true })]);
}

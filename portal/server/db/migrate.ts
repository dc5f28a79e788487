import { Migrator } from 'kysely';
import { SetupError } from '../config.ts';
import { migrations } from './migrations/index.ts';
import type { Db } from './schema.ts';

/** Brings the database up to date, all or nothing. */
export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const unknown = /previously executed migration (\S+) is missing/.exec(String(error));
  if (!unknown) throw error;
  throw new SetupError(
    `The database is newer than this program (it has migration ${unknown[1]}). Install a newer Lamel.`,
  );
}

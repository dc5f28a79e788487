import { sql } from 'kysely';
import { SetupError } from '../../core/config.ts';
import { appliedMigrations, applyMigrations, refuseNewer } from '../../core/db/migrate.ts';
import type { Db } from '../../core/db/schema.ts';
import { tableNames } from '../../core/db/tables.ts';
import type { FileStore } from '../../core/files/store.ts';
import { refuseOtherSecret } from '../system/secret-check.ts';
import { dataTables } from './dump.ts';
import type { Entry, Tally } from './format.ts';
import { dropTables, insertRows, setLastId, suspendReferences } from './load.ts';
import { readBackup } from './read.ts';

export interface Target {
  db: Db;
  files: FileStore;
  /** LAMEL_SECRET, if the operator set it. */
  secret?: string;
  replace?: boolean;
}

const STORED_PATH = /^[\w-]+(\/[\w-][\w.-]*)+$/;

async function refuseUsed(tx: Db, replace = false): Promise<void> {
  const applied = await appliedMigrations(tx);
  refuseNewer('The database', applied);
  if (!applied.length) {
    const [foreign] = await tableNames(tx);
    if (foreign) throw new SetupError(`DATABASE_URL holds tables that are not Lamel's, such as '${foreign}'.`);
  } else if (!replace && (await tx.selectFrom('users').select('id').limit(1).executeTakeFirst())) {
    throw new SetupError('This installation is in use. Restore into an empty one, or stop it and add --replace.');
  }
}

async function fill(tx: Db, files: FileStore, entries: AsyncIterable<Entry>): Promise<Tally> {
  const tally = { rows: 0, files: 0 };
  let promised: Tally | undefined;
  const checkReferences = await suspendReferences(tx);
  // A migration may have put in rows of its own, which the backup has too.
  for (const table of await dataTables(tx)) await sql`delete from ${sql.id(table)}`.execute(tx);
  for await (const entry of entries) {
    if ('end' in entry) promised = entry.end;
    else if ('last_id' in entry) await setLastId(tx, entry.table, entry.last_id);
    else if ('rows' in entry) {
      await insertRows(tx, entry.table, entry.rows);
      tally.rows += entry.rows.length;
    } else {
      if (!STORED_PATH.test(entry.file))
        throw new SetupError(`The backup holds a file outside its store: ${entry.file}`);
      await files.put(entry.file, Buffer.from(entry.base64, 'base64'));
      tally.files += 1;
    }
  }
  if (promised?.rows !== tally.rows || promised.files !== tally.files)
    throw new SetupError('The backup is incomplete.');
  await checkReferences();
  return tally;
}

/** All or nothing. The tables are made as they were on the backup's day, filled, and then migrated like any other. */
export async function restoreBackup(target: Target, file: string): Promise<Tally & { secret?: string }> {
  // Its checksum is at its end, and no stored file may be overwritten from a damaged backup.
  for await (const _ of (await readBackup(file)).entries);
  const { header, entries } = await readBackup(file);
  const secret = target.secret ?? header.secret;
  if (!secret) throw new SetupError('LAMEL_SECRET must be set: this backup was made with it, and does not hold it.');
  return target.db.transaction().execute(async (tx) => {
    await refuseUsed(tx, target.replace);
    await dropTables(tx);
    await applyMigrations(tx, header.migrations);
    const tally = await fill(tx, target.files, entries);
    await applyMigrations(tx);
    await refuseOtherSecret(tx, secret);
    return { ...tally, secret: header.secret };
  });
}

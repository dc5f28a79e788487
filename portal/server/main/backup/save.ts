import { createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { appliedMigrations } from '../../core/db/migrate.ts';
import type { Db } from '../../core/db/schema.ts';
import type { FileStore } from '../../core/files/store.ts';
import { HOUR } from '../../core/services.ts';
import { dataTables, inSnapshot, lastIds, rowsOf } from './dump.ts';
import { type Entry, FORMAT, type Header, type Tally } from './format.ts';

export interface Source {
  db: Db;
  files: FileStore;
  secret?: string;
}

export interface Saved extends Tally {
  /** Files that a row names and the store does not have. */
  missing: string[];
}

async function* entries({ db, files, secret }: Source, saved: Saved): AsyncGenerator<Header | Entry> {
  const migrations = await appliedMigrations(db);
  yield { lamel_backup: FORMAT, created_at: new Date().toISOString(), migrations, secret };
  for (const table of await dataTables(db)) {
    for await (const rows of rowsOf(db, table)) {
      saved.rows += rows.length;
      yield { table, rows };
    }
  }
  yield* await lastIds(db);
  for (const { path } of await db.selectFrom('files').select('path').execute()) {
    const bytes = await files.get(path);
    if (bytes) {
      saved.files += 1;
      yield { file: path, base64: Buffer.from(bytes).toString('base64') };
    } else saved.missing.push(path);
  }
  yield { end: { rows: saved.rows, files: saved.files } };
}

async function* asLines(values: AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A backup that was killed could not remove its own. One under another name may be another machine's, and under way. */
async function removePartials(file: string): Promise<void> {
  for (const name of await readdir(dirname(file))) {
    const path = join(dirname(file), name);
    const [, meant, pid] = /^(.*)\.lamel-(\d+)\.partial$/.exec(path) ?? [];
    if (!pid || isRunning(Number(pid))) continue;
    if (meant === join(file) || (await stat(path)).mtimeMs < Date.now() - HOUR) await rm(path);
  }
}

/** The file appears only when it is whole, so a failure leaves an earlier backup of that name as it was. */
export async function saveBackup(source: Source, file: string, signal?: AbortSignal): Promise<Saved> {
  const saved: Saved = { rows: 0, files: 0, missing: [] };
  const partial = `${file}.lamel-${process.pid}.partial`;
  await removePartials(file).catch(() => {});
  try {
    await inSnapshot(source.db, (db) =>
      pipeline(
        asLines(entries({ ...source, db }, saved)),
        createGzip({ level: 3 }),
        createWriteStream(partial, { mode: 0o600, flush: true }),
        { signal },
      ),
    );
    await rename(partial, file);
    if (!saved.missing.length) return saved;
    // One that someone deleted while the backup ran is no loss.
    const rows = await source.db.selectFrom('files').select('path').execute();
    const present = new Set(rows.map(({ path }) => path));
    return { ...saved, missing: saved.missing.filter((path) => present.has(path)) };
  } finally {
    await rm(partial, { force: true });
  }
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readConfig, SetupError } from '../../core/config.ts';
import { appliedMigrations, refuseNewer } from '../../core/db/migrate.ts';
import { openStore } from '../../core/files/store.ts';
import { storedSecret } from '../../core/secrets.ts';
import { saveBackup } from '../backup/save.ts';
import { refuseOtherSecret } from '../system/secret-check.ts';
import { dataOption, withDatabase } from './options.ts';

const STOPS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Lets `work` clean up after a stop signal. The same signal again ends the process at once. */
async function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  for (const name of STOPS) process.once(name, stop);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOPS) process.off(name, stop);
  }
}

/** It does not migrate, so that a new release can save what an older one is still running on. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: dataOption, allowPositionals: true });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new SetupError('Usage: lamel backup FILE [--data DIR]');
  const config = readConfig(process.env, { dataDir: values.data });
  const nothing = new SetupError(
    `There is no installation in ${config.databaseUrl ? 'DATABASE_URL' : `${config.dataDir} (--data)`}.`,
  );
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'lamel.db'))) throw nothing;

  const { rows, files, missing } = await withDatabase(config, async (db) => {
    const applied = await appliedMigrations(db);
    if (!applied.length) throw nothing;
    refuseNewer('The database', applied);
    const secret = config.secret ?? (await storedSecret(config.dataDir));
    if (!secret) throw new SetupError(`LAMEL_SECRET is not set, and ${config.dataDir} (--data) has no file 'secret'.`);
    await refuseOtherSecret(db, secret);
    // Nobody waits for a backup, and one slow answer should not end it.
    const timeouts = { ...config.timeouts, bucketMs: 6 * config.timeouts.bucketMs };
    const source = { db, files: await openStore({ ...config, timeouts }), secret: config.secret ? undefined : secret };
    return untilStopped((signal) =>
      saveBackup(source, file, signal).catch((error: NodeJS.ErrnoException) => {
        if (signal.aborted) throw new SetupError(`Stopped; ${file} was not saved.`);
        throw error.syscall ? new SetupError(`Cannot save ${file}: ${error.message}`) : error;
      }),
    );
  });
  console.log(`Saved ${rows} rows and ${files} files in ${file}.`);
  if (!missing.length) return 0;
  console.error(`${missing.length} files were not found (check --data or S3_URL), such as ${missing[0]}.`);
  return 1;
}

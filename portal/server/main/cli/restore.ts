import { parseArgs } from 'node:util';
import { readConfig, SetupError } from '../../core/config.ts';
import { openStore } from '../../core/files/store.ts';
import { storeSecret } from '../../core/secrets.ts';
import { restoreBackup } from '../backup/restore.ts';
import { makeDataDir } from '../open-services.ts';
import { dataOption, withDatabase } from './options.ts';

export async function run(args: string[]): Promise<number> {
  const options = { ...dataOption, replace: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new SetupError('Usage: lamel restore FILE [--data DIR] [--replace]');
  const config = readConfig(process.env, { dataDir: values.data });
  await makeDataDir(config);
  const { rows, files, secret } = await withDatabase(config, async (db) =>
    restoreBackup({ db, files: await openStore(config), secret: config.secret, replace: values.replace }, file),
  );
  if (secret && !config.secret) await storeSecret(config.dataDir, secret);
  console.log(`Restored ${rows} rows and ${files} files from ${file}.`);
  return 0;
}

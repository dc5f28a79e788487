import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { liveVersion, readVersion } from '../../catalogue/live.ts';
import { writeFolder } from '../../catalogue/write-folder.ts';
import { SetupError } from '../../core/config.ts';
import { dataOption, withServices } from './options.ts';

export async function run(args: string[]): Promise<number> {
  const options = { ...dataOption, version: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [dir, extra] = positionals;
  if (!dir || extra || !/^\d{0,9}$/.test(values.version ?? '')) {
    throw new SetupError('Usage: lamel export DIR [--data DIR] [--version N]');
  }
  // A file left over from another export would come back as a product. A checkout's .git may stay.
  const present = await readdir(dir).catch(() => []);
  if (present.some((name) => !name.startsWith('.'))) throw new SetupError(`${dir} is not empty; name a new folder.`);

  return withServices({ dataDir: values.data }, async (services) => {
    const version = values.version ? Number(values.version) : ((await liveVersion(services))?.id ?? 0);
    const folder = await writeFolder(services, await readVersion(services, version));
    if (folder.size === 0) {
      throw new SetupError(
        values.version ? `There is no version ${version}.` : 'No catalogue has been published here.',
      );
    }
    try {
      for (const [file, bytes] of folder) {
        await mkdir(dirname(join(dir, file)), { recursive: true });
        await writeFile(join(dir, file), bytes);
      }
    } catch (error) {
      throw new SetupError(`Cannot write to ${dir}: ${(error as Error).message}`);
    }
    console.log(`Wrote catalogue version ${version} to ${dir}: ${folder.size} files.`);
    return 0;
  });
}

import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describeFault, loadCatalogue } from '../../catalogue/load.ts';
import { type Publication, publishCatalogue } from '../../catalogue/publish.ts';
import { SetupError } from '../../core/config.ts';
import type { Services } from '../../core/services.ts';
import { dataOption, withServices } from './options.ts';

export async function importFolder(services: Services, dir: string): Promise<Publication> {
  const { catalogue, warnings } = await loadCatalogue(dir);
  for (const warning of warnings) console.error(describeFault(warning));
  const publication = await publishCatalogue(services, null, catalogue, {
    note: `Ingelezen uit de map '${basename(resolve(dir))}'`,
  });
  const { overruled } = publication;
  if (overruled.length > 0) console.error(`warning: on its date, the planned version replaces ${overruled.join(', ')}`);
  return publication;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: dataOption, allowPositionals: true });
  const [dir] = positionals;
  if (!dir || positionals.length > 1) throw new SetupError('Usage: lamel import DIR [--data DIR]');
  const { version, changed } = await withServices({ dataDir: values.data }, (services) => importFolder(services, dir));
  console.log(
    changed
      ? `Published catalogue version ${version}.`
      : `Version ${version} is live and already holds this catalogue.`,
  );
  return 0;
}

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Routine } from '../../core/area.ts';
import { findFile } from '../../core/files/files.ts';
import { packageRoot } from '../../core/package-root.ts';
import { DAY, type Services, timestamp } from '../../core/services.ts';

// A page that stays open, or a cache, can hold an earlier release's widget.js. That asks for its own views on demand,
// which an upgrade takes out of the package. So each release leaves a copy of them among the stored files,
// where a backup finds them too.

/** The name holds the content's hash. */
const PART = /^[\w-]{1,100}\.m?js$/;

async function keepParts(services: Services): Promise<void> {
  const folder = join(packageRoot, 'dist/widget');
  for (const name of await readdir(folder)) {
    const path = `widget/${name}`;
    if (!PART.test(name) || (await findFile(services, path))) continue;
    const bytes = await readFile(join(folder, name));
    await services.files.put(path, bytes);
    await services.db
      .insertInto('files')
      .values({
        path,
        kind: 'widget',
        name,
        mime: 'text/javascript',
        size: bytes.length,
        created_at: timestamp(services),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export const keepWidgetParts: Routine = { name: 'widget parts', everyMs: DAY, run: keepParts };

/** By its row, so that neither a half-written file nor a guessed name reaches the store. */
export async function keptPart(services: Services, name = ''): Promise<Uint8Array | null> {
  const file = PART.test(name) && (await findFile(services, `widget/${name}`));
  return file ? services.files.get(file.path) : null;
}

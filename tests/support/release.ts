import { readFileSync } from 'node:fs';
import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A file that the first release made; see the README beside them. */
export const releaseFile = (name: string) => join(import.meta.dirname, '../fixtures/0.1.0', name);

function read(name: string) {
  const bytes = readFileSync(releaseFile(name));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

export const released = (name: string) => JSON.parse(read(name).toString());

export async function copyInstallation(dataDir: string) {
  await cp(releaseFile('installation'), dataDir, { recursive: true });
  await writeFile(join(dataDir, 'lamel.db'), read('installation/lamel.db.gz'));
  await rm(join(dataDir, 'lamel.db.gz'));
}

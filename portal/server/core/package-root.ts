import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(dir: string): string {
  return existsSync(join(dir, 'package.json')) ? dir : findRoot(dirname(dir));
}

/** The same folder whether the code runs from source or from `dist/`. */
export const packageRoot = findRoot(dirname(fileURLToPath(import.meta.url)));

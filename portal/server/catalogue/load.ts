import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../core/sheets/sheet.ts';
import { FILE } from '../core/sheets/texts.ts';
import { CatalogueError, type FolderFault } from './folder-fault.ts';
import { MAX_PARTS_BYTES } from './parts-sheet.ts';
import {
  type Folder,
  type FolderOptions,
  isCatalogueFile,
  type LoadedCatalogue,
  readFolder,
  SUBFOLDERS,
} from './read-folder.ts';
import { FOLDER } from './texts.ts';

export { CatalogueError, describeFault } from './folder-fault.ts';

/** Reads and checks a catalogue folder. Throws a `CatalogueError` whose message lists every fault. */
export async function loadCatalogue(dir: string, options?: FolderOptions): Promise<LoadedCatalogue> {
  const top = await readdir(dir).catch(() => {
    throw new CatalogueError([{ severity: 'error', file: dir, cause: FOLDER.notAFolder }]);
  });
  const paths = [...top];
  for (const name of top.filter((entry) => new RegExp(`^(${SUBFOLDERS})$`, 'i').test(entry))) {
    const inside = await readdir(join(dir, name), { recursive: true }).catch(() => []);
    paths.push(...inside.map((path) => `${name}/${path.replaceAll('\\', '/')}`));
  }

  const folder: Folder = new Map();
  const faults: FolderFault[] = [];
  for (const file of paths.filter(isCatalogueFile)) {
    const content = await readLimited(join(dir, file), /^parts\./i.test(file) ? MAX_PARTS_BYTES : undefined);
    if (content instanceof Uint8Array) folder.set(file, content);
    else faults.push({ severity: 'error', file, cause: content });
  }
  if (faults.length > 0) throw new CatalogueError(faults);
  return readFolder(folder, options);
}

/** A file's bytes, or why not. The size is checked before anything is read. */
export async function readLimited(path: string, most = MAX_FILE_BYTES): Promise<Uint8Array | FolderFault['cause']> {
  try {
    return (await stat(path)).size > most ? FILE.tooLarge(most) : await readFile(path);
  } catch {
    return FOLDER.unreadable;
  }
}

import { mkdir, open, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Config } from '../config.ts';

/** Where the bytes live. Paths are made by the server, and a path is written once. */
export interface FileStore {
  put(path: string, bytes: Uint8Array): Promise<void>;
  get(path: string): Promise<Uint8Array | null>;
  remove(path: string): Promise<void>;
}

export async function openStore(config: Config): Promise<FileStore> {
  const { bucket, dataDir } = config;
  return bucket ? (await import('./bucket.ts')).bucketStore(config, bucket) : folderStore(join(dataDir, 'files'));
}

function folderStore(root: string): FileStore {
  return {
    async put(path, bytes): Promise<void> {
      const file = join(root, path);
      await mkdir(dirname(file), { recursive: true });
      const handle = await open(file, 'w');
      try {
        await handle.writeFile(bytes);
        // On disk before a row points at it.
        await handle.sync();
      } catch (error) {
        // Half a file only takes room on a disk that is already full.
        await rm(file, { force: true });
        throw error;
      } finally {
        await handle.close();
      }
    },
    get: (path) =>
      readFile(join(root, path)).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return null;
        throw error;
      }),
    remove: (path) => rm(join(root, path), { force: true }),
  };
}

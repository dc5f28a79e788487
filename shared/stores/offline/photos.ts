import { type Api, ApiError, newId } from '../../api/client.ts';
import { fileUrl } from '../../api/files.ts';
import { uploadPhotos } from '../../api/quotes/photos.ts';
import { isLocalFile, leavesOf, localFile } from '../../offline/local-ids.ts';
import type { Context } from './context.ts';
import { DAY_MS, withoutFile } from './copies.ts';
import type { Entry } from './ledger.ts';

/** A photo stays on the device until the server has it on its record. An upload alone does not last there. */
export interface Photos {
  /** The entries that store a file, under a local path unless the server has given one. */
  hold(file: File, path?: string): Promise<{ path: string; entries: Entry[] }>;
  /** Uploads the local photos that an input names. A refusal says which one, as `file`. */
  upload(api: Api, input: unknown): Promise<void>;
  /** Once the call with this input has arrived. */
  settle(input: unknown): Promise<void>;
}

export function createPhotos({ ledger, now }: Context): Photos {
  const namedIn = (input: unknown): string[] =>
    [...new Set(leavesOf(input).filter(isLocalFile))].filter((path) => ledger.one('file', fileUrl(path)));

  async function hold(file: File, path = localFile(newId())): ReturnType<Photos['hold']> {
    const entries: Entry[] = [
      ['file', fileUrl(path), { version: 'own', at: now(), name: file.name }],
      // Not the file itself, which a phone may take back.
      ['bytes', fileUrl(path), { type: file.type, bytes: await file.arrayBuffer() }],
    ];
    return { path, entries };
  }

  async function fileAt(path: string): Promise<File | undefined> {
    const stored = await ledger.bytes(fileUrl(path));
    const name = ledger.one('file', fileUrl(path))?.name ?? '';
    return stored && new File([stored.bytes], name, { type: stored.type });
  }

  return {
    hold,
    async upload(api, input) {
      for (const path of namedIn(input)) {
        const alias = ledger.one('alias', path);
        const file = alias && (alias.value === null || alias.at > now() - DAY_MS) ? undefined : await fileAt(path);
        if (!file) continue;
        const { paths } = await api(uploadPhotos, { files: [file] }).catch((error) => {
          throw error instanceof ApiError ? new ApiError(error.status, { ...error.body, file: path }) : error;
        });
        await ledger.edit(() => [['alias', path, { value: paths[0], at: now() }]]);
      }
    },
    async settle(input) {
      for (const path of namedIn(input)) {
        const [file, own] = [await fileAt(path), ledger.translate(path)];
        const moved = file && own ? (await hold(file, own)).entries : [];
        await ledger.edit(() => withoutFile(fileUrl(path)));
        // It only saves fetching it.
        await ledger.edit(() => moved).catch(() => {});
      }
    },
  };
}

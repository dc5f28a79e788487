import { randomUUID } from 'node:crypto';
import { getExtension } from 'hono/utils/mime';
import type { Actor } from '../actor.ts';
import type { FileTable } from '../db/schema.ts';
import type { Downloadable } from '../http/download.ts';
import { found } from '../http/errors.ts';
import { enqueue, type Task } from '../outbox/outbox.ts';
import { type Services, timestamp } from '../services.ts';

/** Whether someone may fetch a file. A browser that runs the kiosk counts as nobody. */
export type FileRule = (services: Services, actor: Actor | null, file: FileTable) => boolean | Promise<boolean>;

export interface NewFile extends Downloadable {
  kind: string;
  owner_id?: number | null;
  company_id?: number | null;
}

/** Stores a file under a new, unguessable path, and returns that path. */
export async function storeFile(services: Services, { bytes, ...file }: NewFile): Promise<string> {
  const path = `${file.kind}/${randomUUID()}.${getExtension(file.mime) ?? 'bin'}`;
  await services.files.put(path, bytes);
  await services.db
    .insertInto('files')
    .values({ ...file, path, size: bytes.length, created_at: timestamp(services) })
    .execute();
  return path;
}

export function findFile(services: Services, path: string): Promise<FileTable | undefined> {
  return services.db.selectFrom('files').selectAll().where('path', '=', path).executeTakeFirst();
}

export async function readStoredFile(services: Services, path: string): Promise<Downloadable> {
  const { name, mime } = found(await findFile(services, path));
  return { name, mime, bytes: found(await services.files.get(path)) };
}

export const removeBytesTask: Task<string> = {
  kind: 'file.remove',
  run: (services, path) => services.files.remove(path),
};

/** The bytes go after the commit, so a rollback loses nothing. */
export async function removeFile(tx: Services, path: string): Promise<void> {
  const removed = await tx.db.deleteFrom('files').where('path', '=', path).executeTakeFirst();
  if (removed.numDeletedRows) await enqueue(tx, removeBytesTask, path);
}

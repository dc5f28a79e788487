import { inTransaction } from '../db/transaction.ts';
import { DAY, type Services, timestamp } from '../services.ts';
import { findFile, removeFile, storeFile } from './files.ts';

/** An upload that no record has yet. Its `owner_id` is the user who sent it. */
export const UPLOAD = 'photo';

/** A record that has photos. The rule for its `kind` says who may fetch them. */
export interface PhotoOwner {
  kind: string;
  owner_id: number;
  company_id: number;
}

/**
 * Makes `paths` the photos of a record: the user's uploads among them become its own, and those that it had and
 * are not named go. Returns the paths that it now has; any other path is left out.
 */
export async function claimPhotos(
  tx: Services,
  user: { id: number },
  owner: PhotoOwner,
  paths: string[],
): Promise<string[]> {
  if (paths.length > 0) {
    await tx.db
      .updateTable('files')
      .set(owner)
      .where('kind', '=', UPLOAD)
      .where('owner_id', '=', user.id)
      .where('path', 'in', paths)
      .execute();
  }
  const files = await tx.db
    .selectFrom('files')
    .select('path')
    .where('kind', '=', owner.kind)
    .where('owner_id', '=', owner.owner_id)
    .execute();
  for (const { path } of files) if (!paths.includes(path)) await removeFile(tx, path);
  return [...new Set(paths)].filter((path) => files.some((file) => file.path === path));
}

/** Gives another record its own copies, so that each can lose a photo without the other. */
export async function copyPhotos(tx: Services, paths: string[], owner: PhotoOwner): Promise<string[]> {
  const copies: string[] = [];
  for (const path of paths) {
    const [file, bytes] = [await findFile(tx, path), await tx.files.get(path)];
    if (file && bytes) copies.push(await storeFile(tx, { ...owner, name: file.name, mime: file.mime, bytes }));
  }
  return copies;
}

export function removeUnclaimed(services: Services): Promise<void> {
  return inTransaction(services, async (tx) => {
    const files = await tx.db
      .selectFrom('files')
      .select('path')
      .where('kind', '=', UPLOAD)
      .where('created_at', '<', timestamp(tx, -7 * DAY))
      .limit(1000)
      .execute();
    for (const { path } of files) await removeFile(tx, path);
  });
}

import { mayEnter } from '../../../shared/api/access.ts';
import type { PictureUse } from '../../../shared/api/content/content-admin.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { type FileRule, findFile, removeFile, storeFile } from '../core/files/files.ts';
import { takeImage } from '../core/files/take-image.ts';
import { invalid } from '../core/http/errors.ts';
import { DAY, type Services, timestamp } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { lockContent } from './revision.ts';
import { texts } from './texts.ts';

/** `picture` is for those who are logged in; `brand` also shows on the login page. */
type Kind = 'picture' | 'brand';

const USES: Record<PictureUse, { kind: Kind; width: number; height: number; format: 'png' | 'webp' }> = {
  content: { kind: 'picture', width: 1600, height: 1600, format: 'webp' },
  header_logo: { kind: 'brand', width: 800, height: 200, format: 'png' },
  contact_logo: { kind: 'brand', width: 400, height: 400, format: 'webp' },
  login_bg_image: { kind: 'brand', width: 2400, height: 2400, format: 'webp' },
};

export const mayRead: FileRule = (_, actor) => !!actor && mayEnter(actor, 'content');

export async function storePicture(services: Services, use: PictureUse, file: File): Promise<string> {
  const { kind, ...options } = USES[use];
  const image = await takeImage(file, { ...options, svg: 'draw' });
  return fileUrl(await storeFile(services, { ...image, kind, name: `${use}.${options.format}` }));
}

export async function checkPicture(tx: Services, field: string, kind: Kind, url?: string | null): Promise<void> {
  if (!url) return;
  const file = await findFile(tx, url.replace(fileUrl(''), ''));
  if (file?.kind !== kind || fileUrl(file.path) !== url) throw invalid(field, texts.pictureGone);
}

/** A picture is uploaded before its form is saved, so it gets a week to come into use. */
export function removeUnusedPictures(services: Services): Promise<void> {
  return inTransaction(services, async (tx) => {
    await lockContent(tx);
    const old = await tx.db
      .selectFrom('files')
      .select('path')
      .where('kind', 'in', ['picture', 'brand'])
      .where('created_at', '<', timestamp(tx, -7 * DAY))
      .execute();
    if (old.length === 0) return;
    const shown = JSON.stringify([
      await readSettings(tx),
      await tx.db.selectFrom('announcements').select(['description', 'image_path_url']).execute(),
      await tx.db.selectFrom('pages').select('content').execute(),
      await tx.db.selectFrom('notifications').select('content').where('user_id', 'is', null).execute(),
    ]);
    const used = new Set(shown.match(/(?:picture|brand)\/[\w-]+\.\w+/g));
    for (const { path } of old) if (!used.has(path)) await removeFile(tx, path);
  });
}

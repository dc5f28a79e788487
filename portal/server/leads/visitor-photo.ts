import type { VisitorPhoto } from '../../../shared/api/impression.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { Impression, Placement, Point } from '../../../shared/drawing/perspective.ts';
import { type NewFile, storeFile } from '../core/files/files.ts';
import { takeImage } from '../core/files/take-image.ts';
import type { Downloadable } from '../core/http/download.ts';
import { HttpError, invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { HOUR, type Services } from '../core/services.ts';
import { texts } from './texts.ts';

/** Refused requests count too: reading a photo is the work. */
export const PHOTO_RATE = { limit: 60, windowMs: HOUR };

export interface TakenPhoto {
  image: Downloadable;
  size: Point;
  windows: Placement[];
}

/** Slow, so before the request's transaction. `sender` is what the rate is counted by. */
export async function takePhoto(
  services: Services,
  sender: string,
  photo?: VisitorPhoto,
): Promise<TakenPhoto | undefined> {
  if (!photo) return undefined;
  await throttle(services, `visitor photo ${sender}`, PHOTO_RATE);
  const image = await takeImage(new File([Buffer.from(photo.data, 'base64')], texts.photoName)).catch((error) => {
    throw error instanceof HttpError && error.status === 422 ? invalid('photo', error.message) : error;
  });
  return { image, size: photo.size, windows: photo.windows };
}

/** Stores it for a record, with those windows that show one of its lines. */
export async function keepPhoto(
  tx: Services,
  { image, size, windows }: TakenPhoto,
  lines: Line[],
  owner: Omit<NewFile, keyof Downloadable>,
): Promise<Impression> {
  const path = await storeFile(tx, { ...image, ...owner });
  return { path, size, windows: windows.filter(({ line }) => lines.some(({ id }) => id === line)) };
}

import { MAX_PHOTO_LENGTH, PHOTO_PIXELS } from '../../shared/drawing/perspective.ts';
import type { OwnPhoto } from '../../shared/stores/photo.ts';

export const MAX_MEGABYTES = 50;
const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

/** A picked file as a JPEG in base64: upright and scaled down. Being drawn anew, it has none of the file's metadata. */
export async function shrink(file: Blob): Promise<OwnPhoto> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, PHOTO_PIXELS / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  for (const quality of QUALITIES) {
    const [, data] = canvas.toDataURL('image/jpeg', quality).split(',');
    // Half of what the server takes, which a slow connection still sends in seconds.
    if (data && data.length <= MAX_PHOTO_LENGTH / 2) return { data, size: [canvas.width, canvas.height] };
  }
  throw new RangeError('The photo does not compress');
}

const bitmaps = new WeakMap<OwnPhoto, Promise<ImageBitmap>>();

const read = async (data: string): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));

/** Once for all views, and without a `data:` or `blob:` address, which a page's CSP may forbid. */
export function decode(photo: OwnPhoto): Promise<ImageBitmap> {
  const bitmap = bitmaps.get(photo) ?? read(photo.data);
  bitmaps.set(photo, bitmap);
  return bitmap;
}

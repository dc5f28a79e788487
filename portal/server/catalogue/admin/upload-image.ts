import { IMAGE_ROOT } from '../../../../shared/catalogue/images.ts';
import { invalid } from '../../http/errors.ts';
import type { Services } from '../../services.ts';
import { imageName, storeImages } from '../images.ts';
import { FOLDER } from '../texts.ts';
import { texts } from './texts.ts';

const MAX_UPLOAD_BYTES = 25_000_000;
const MAX_PIXELS = 60_000_000;
const MAX_SIDE = 1200;

/** Upright, at the size that a card needs and without a phone's metadata. */
async function shrink(bytes: Uint8Array): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { limitInputPixels: MAX_PIXELS })
    .rotate()
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer();
}

/** Stores a picture, and returns the address that a product names it by. */
export async function uploadImage(services: Services, file: File): Promise<string> {
  if (file.size > MAX_UPLOAD_BYTES) throw invalid('file', FOLDER.imageTooLarge(MAX_UPLOAD_BYTES).nl);
  const original = Buffer.from(await file.arrayBuffer());
  const kind = imageName(file.name, original.subarray(0, 2000));
  if (typeof kind !== 'string') throw invalid('file', kind.nl);
  const bytes = kind.endsWith('.svg')
    ? original
    : await shrink(original).catch(() => Promise.reject(invalid('file', texts.unreadableImage)));
  const name = imageName(file.name, bytes);
  if (typeof name !== 'string') throw invalid('file', name.nl);
  await storeImages(services, { [name]: bytes.toString('base64') });
  return IMAGE_ROOT + name;
}

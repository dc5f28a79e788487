import { IMAGE_ROOT } from '../../../../shared/catalogue/images.ts';
import { takeImage } from '../../core/files/take-image.ts';
import { invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { imageName, storeImages } from '../images.ts';

/** What a card needs. */
const MAX_SIDE = 1200;

/** Stores a picture, and returns the address that a product names it by. */
export async function uploadImage(services: Services, file: File): Promise<string> {
  const image = await takeImage(file, { width: MAX_SIDE, format: 'webp', svg: 'keep' });
  const name = imageName(image.name, image.bytes);
  if (typeof name !== 'string') throw invalid('file', name.nl);
  await storeImages(services, { [name]: Buffer.from(image.bytes).toString('base64') });
  return IMAGE_ROOT + name;
}

import { IMAGE_ROOT } from '../../../../shared/catalogue/images.ts';
import { takeImage } from '../../core/files/take-image.ts';
import { invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { imageName, storeImages } from '../images.ts';
import { inCatalogueTurn } from '../publish.ts';

/** What a card needs. */
const MAX_SIDE = 1200;

/** Stores a picture, and returns the address that a product names it by. */
export async function uploadImage(services: Services, author: Author, file: File): Promise<string> {
  const image = await takeImage(file, { width: MAX_SIDE, format: 'webp', svg: 'keep' });
  const name = imageName(image.name, image.bytes);
  if (typeof name !== 'string') throw invalid('file', name.nl);
  const address = IMAGE_ROOT + name;
  await inCatalogueTurn(services, async (tx) => {
    await storeImages(tx, { [name]: Buffer.from(image.bytes).toString('base64') });
    // The clean-up spares what this row names.
    await record(tx, author, { action: 'catalogue.image_uploaded', details: { address } });
  });
  return address;
}

import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { IMAGE_ROOT, imagesOf } from '../../../shared/catalogue/images.ts';
import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import type { Cause } from '../../../shared/text/cause.ts';
import { fold } from '../../../shared/text/fold.ts';
import { bareImage } from '../core/files/bare-image.ts';
import { imageKind } from '../core/files/image-kind.ts';
import type { Services } from '../core/services.ts';
import { FOLDER } from './texts.ts';

const MAX_IMAGE_BYTES = 2_000_000;
export const MAX_IMAGES_BYTES = 30_000_000;

/** The kinds that every browser shows. */
const TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  svg: 'image/svg+xml',
};

export function imageType(name: string): string | undefined {
  return Object.entries(TYPES).find(([extension]) => name.endsWith(`.${extension}`))?.[1];
}

/** The name under which a picture is kept. It starts with the content's hash, so that it can be cached for good. */
export function imageName(file: string, bytes: Uint8Array): string | Cause {
  if (bytes.length > MAX_IMAGE_BYTES) return FOLDER.imageTooLarge(MAX_IMAGE_BYTES);
  const extension = imageKind(bytes);
  if (!extension || !TYPES[extension]) return FOLDER.notAnImage;
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const stem = fold(posix.parse(file).name)
    .replace(/^[\da-f]{16}-/, '')
    .replace(/[^a-z0-9]+/g, '-');
  return `${hash}-${stem.slice(0, 40)}.${extension}`;
}

/** The files with the metadata taken out of their pictures, which any site may show. One that fails is left empty. */
export async function withBareImages(files: Map<string, Uint8Array>, form: RegExp): Promise<Map<string, Uint8Array>> {
  const bare = new Map(files);
  for (const [file, bytes] of files) {
    if (!form.test(file) || bytes.length > MAX_IMAGE_BYTES) continue;
    bare.set(file, await bareImage(bytes, MAX_IMAGE_BYTES).catch(() => new Uint8Array()));
  }
  return bare;
}

/** `images` holds base64 by name. */
export async function storeImages({ db }: Services, images: Record<string, string>): Promise<void> {
  for (const [name, data] of Object.entries(images)) {
    await db
      .insertInto('catalogue_images')
      .values({ name, data, size: Buffer.byteLength(data, 'base64') })
      .onConflict((conflict) => conflict.column('name').doNothing())
      .execute();
  }
}

export async function readImage({ db }: Services, name: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('catalogue_images').select('data').where('name', '=', name).executeTakeFirst();
  return row && Buffer.from(row.data, 'base64');
}

/** The names of the stored pictures that products and lists show. */
export function imageNames({ products, lists = {} }: Catalogue): Set<string> {
  const addresses = [...products, ...Object.values(lists)].flatMap(imagesOf).map(({ address }) => String(address));
  return new Set(addresses.filter((one) => one.startsWith(IMAGE_ROOT)).map((one) => one.slice(IMAGE_ROOT.length)));
}

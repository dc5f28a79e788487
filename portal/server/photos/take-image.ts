import { MAX_IMAGE_MEGABYTES, MAX_IMAGE_MEGAPIXELS } from '../../../shared/api/photos.ts';
import type { Downloadable } from '../http/download.ts';
import { invalid } from '../http/errors.ts';
import { texts } from './texts.ts';

export interface ImageOptions {
  /** The most that its longer side keeps. */
  pixels?: number;
  /** PNG keeps hard edges and transparency, for a logo. */
  format?: 'jpeg' | 'png';
  /** The input field that a refusal stands under. */
  field?: string;
}

/** How the formats begin that reach a decoder. SVG is not among them: it is a document, and can name other files. */
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftypavi[fs])/s;
const HEIC = /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s;

/**
 * The one way in for an uploaded image: upright, scaled down, in sRGB and without metadata. It goes by the content,
 * not by the name, and refuses with a 422 that names the file. Slow, so never inside a transaction.
 */
export async function takeImage(
  file: File,
  { pixels = 1600, format = 'jpeg', field = 'file' }: ImageOptions = {},
): Promise<Downloadable> {
  const name = [...file.name.replace(/^.*[\\/]|\p{Cc}/gsu, '')].slice(-120).join('');
  const refusal = (text: (name: string) => string): Error => invalid(field, text(name));
  if (file.size === 0) throw refusal(texts.empty);
  if (file.size > MAX_IMAGE_MEGABYTES * 2 ** 20) throw refusal(texts.tooManyBytes);
  const given = Buffer.from(await file.arrayBuffer());
  const start = given.toString('latin1', 0, 12);
  if (!SIGNATURE.test(start)) throw refusal(HEIC.test(start) ? texts.heic : texts.noImage);

  const { default: sharp } = await import('sharp');
  const damaged = (): never => {
    throw refusal(texts.damaged);
  };
  // Phones write JPEGs with small faults that every viewer passes over; only missing data is a reason to refuse.
  const image = sharp(given, { limitInputPixels: false, failOn: 'truncated' });
  const { width, height } = await image.metadata().catch(damaged);
  if (width * height > MAX_IMAGE_MEGAPIXELS * 1e6) throw refusal(texts.tooManyPixels);
  image.autoOrient().resize(pixels, pixels, { fit: 'inside', withoutEnlargement: true });
  const encoded = format === 'png' ? image.png() : image.flatten({ background: '#fff' }).jpeg({ quality: 82 });
  return {
    name: `${name.replace(/\.\w{1,5}$/, '') || 'foto'}.${format === 'png' ? 'png' : 'jpg'}`,
    mime: `image/${format}`,
    bytes: await encoded.toBuffer().catch(damaged),
  };
}

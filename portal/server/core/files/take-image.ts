import { MAX_IMAGE_MEGABYTES, MAX_IMAGE_MEGAPIXELS } from '../../../../shared/api/quotes/photos.ts';
import type { Downloadable } from '../http/download.ts';
import { invalid } from '../http/errors.ts';
import { bareSvg } from './bare-image.ts';
import { imageKind } from './image-kind.ts';
import { bytesPerPixel, inImageTurn } from './image-turns.ts';
import { texts } from './texts.ts';

export interface ImageOptions {
  /** The most that it keeps. Without a height, this holds for both sides. */
  width?: number;
  height?: number;
  /** JPEG gets a white ground. WebP keeps transparency, and PNG hard edges too. */
  format?: 'jpeg' | 'png' | 'webp';
  /** An SVG is a document and can name other files, so only staff may send one: to be drawn as pixels, or kept. */
  svg?: 'draw' | 'keep';
}

const MAX_SECONDS = 20;
/** For the kinds that are read whole. It admits a progressive JPEG of the most pixels. */
const MAX_MEGABYTES_IN_USE = 330;

/**
 * The one way in for an uploaded image: upright, scaled down, in sRGB and without metadata. It goes by the content,
 * not by the name, and refuses with a 422 that names the file and the cause. Slow, so never inside a transaction.
 */
export async function takeImage(
  file: File,
  { width = 1600, height = width, format = 'jpeg', svg }: ImageOptions = {},
): Promise<Downloadable> {
  const name = [...file.name.replace(/^.*[\\/]|\p{Cc}/gsu, '')].slice(-120).join('');
  const stem = name.replace(/\.\w{1,5}$/, '') || 'foto';
  const refuse = (cause: string): never => {
    throw invalid('file', `'${name}' ${cause}`);
  };
  if (file.size === 0) refuse(texts.empty);
  if (file.size > MAX_IMAGE_MEGABYTES * 2 ** 20) refuse(texts.tooManyBytes);
  return inImageTurn(file, async (given, sharp) => {
    const kind = imageKind(given);
    if (kind === 'heic') refuse(texts.heic);
    if (kind === 'bmp' || kind === 'psd' || kind === 'pdf' || kind === 'eps') refuse(texts.otherKind(kind));
    if (!kind || (kind === 'svg' && !svg)) refuse(texts.noImage);

    const failed = (error: Error): never => refuse(error.message.includes('timeout') ? texts.tooSlow : texts.damaged);
    // Phones write JPEGs with small faults that every viewer passes over; only missing data is a reason to refuse.
    const image = sharp(given, { limitInputPixels: false, failOn: 'truncated' }).timeout({ seconds: MAX_SECONDS });
    const size = await image.metadata().catch(failed);
    if (kind === 'svg' && svg === 'keep') return { name: `${stem}.svg`, mime: 'image/svg+xml', bytes: bareSvg(given) };
    const megapixels = Math.min(MAX_IMAGE_MEGAPIXELS, Math.floor(MAX_MEGABYTES_IN_USE / bytesPerPixel(size)));
    if (size.width * size.height > megapixels * 1e6) refuse(texts.tooManyPixels(megapixels, size));
    image.autoOrient().resize(width, height, { fit: 'inside', withoutEnlargement: kind !== 'svg' });
    // Shorter codes save a few percent, but take a buffer for the whole result: not beside one for the whole source.
    const jpeg = { quality: 82, optimiseCoding: bytesPerPixel(size) === 0 };
    const encoded = format === 'jpeg' ? image.flatten({ background: '#fff' }).jpeg(jpeg) : image[format]();
    return {
      name: `${stem}.${format === 'jpeg' ? 'jpg' : format}`,
      mime: `image/${format}`,
      bytes: await encoded.toBuffer().catch(failed),
    };
  });
}

import type { Metadata } from 'sharp';
import { createTurns } from '../threads/turns.ts';
import { imageKind } from './image-kind.ts';

/** Signatures, logos and the photos that are stored: tens of milliseconds each. */
const SMALL = { bytes: 1_000_000, pixels: 4_000_000 };

// sharp works on Node's four threads, which also read files and check passwords. These leave two for that.
// A document asks for all its thirty photos at once.
const small = createTurns('image', { running: 1, waiting: 600, waitingEach: 200 });
const large = createTurns('large image', { running: 1, waiting: 300, waitingEach: 150 });

type Sharp = typeof import('sharp').default;

async function loadSharp(): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // No picture is worked on twice, so its cache would only hold memory.
  sharp.cache(false);
  return sharp;
}

async function isSmall(bytes: Buffer, sharp: Sharp): Promise<boolean> {
  const kind = imageKind(bytes);
  if (kind !== 'jpg' && kind !== 'png' && kind !== 'webp') return !kind;
  const about = await sharp(bytes, { limitInputPixels: false, failOn: 'none' })
    .metadata()
    .catch(() => undefined);
  return !about || about.width * about.height <= SMALL.pixels;
}

/** The one way to sharp. A large upload stays on disk until its turn. */
export async function inImageTurn<T>(
  source: Blob | Uint8Array,
  work: (bytes: Buffer, sharp: Sharp) => Promise<T>,
): Promise<T> {
  const sharp = await loadSharp();
  const read = async (): Promise<Buffer> =>
    source instanceof Blob
      ? Buffer.from(await source.arrayBuffer())
      : Buffer.from(source.buffer, source.byteOffset, source.length);
  if ((source instanceof Blob ? source.size : source.length) > SMALL.bytes)
    return large(async () => work(await read(), sharp));
  const bytes = await read();
  return ((await isSmall(bytes, sharp)) ? small : large)(() => work(bytes, sharp));
}

/** The bytes that a pixel takes while it is read, as measured. None for the kinds that are read a strip at a time. */
export function bytesPerPixel({ format, isProgressive, chromaSubsampling, channels, depth }: Metadata): number {
  if (format === 'heif') return 18;
  if (format === 'gif') return 5;
  if (!isProgressive) return 0;
  if (format === 'jpeg') return chromaSubsampling === '4:2:0' ? channels : 2 * channels;
  return depth === 'ushort' ? 2 * channels : channels;
}

import { BLANK_SIGNATURE } from '../../../../shared/api/signature.ts';
import { invalid } from '../http/errors.ts';
import { inImageTurn } from './image-turns.ts';
import { texts } from './texts.ts';

const DATA_URL = /^data:image\/(?:png|jpeg);base64,([\w+/=\s-]+)$/;
const PNG_OR_JPEG = /^(\x89PNG|\xff\xd8\xff)/;
const MAX_PIXELS = 4_000_000;
/** Grey values below this are ink. */
const INK = 190;
/** A tap leaves a dot, which is no signature: the ink must span this share of the pad's width. */
const MIN_SPAN = 0.04;
/** Past this share it is a filled box, such as an empty transparent pad saved as JPEG. */
const MAX_COVER = 0.6;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function inkOf(grey: Buffer, width: number, height: number): Box | null {
  let [left, top, right, bottom, count] = [width, height, 0, 0, 0];
  for (let index = 0; index < grey.length; index++) {
    if ((grey[index] as number) >= INK) continue;
    const x = index % width;
    bottom = (index - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, bottom);
    count++;
  }
  const box = { left, top, width: right - left + 1, height: bottom - top + 1 };
  const span = Math.max(box.width, box.height);
  return count > 0 && span >= Math.max(8, width * MIN_SPAN) && count <= grey.length * MAX_COVER ? box : null;
}

/** The ink as a cropped PNG on white, or null for a blank. What is no image is a 422 under `field`. */
async function readSignature(dataUrl: string | null | undefined, field: string): Promise<Buffer | null> {
  if (!dataUrl?.trim()) return null;
  const unreadable = (): never => {
    throw invalid(field, texts.unreadableSignature);
  };
  const bytes = Buffer.from(DATA_URL.exec(dataUrl.trim())?.[1] ?? '', 'base64');
  if (!PNG_OR_JPEG.test(bytes.toString('latin1', 0, 4))) unreadable();
  return inImageTurn(bytes, async (_, sharp) => {
    const { data, info } = await sharp(bytes, { limitInputPixels: MAX_PIXELS })
      .flatten({ background: '#fff' })
      .greyscale()
      .raw()
      .toBuffer({ resolveWithObject: true })
      .catch(unreadable);
    const { width, height } = info;
    const ink = inkOf(data, width, height);
    return (
      ink &&
      sharp(data, { raw: { width, height, channels: 1 } })
        .extract(ink)
        .png()
        .toBuffer()
    );
  });
}

/** The one way in for a signature that must be there: a blank is a 422 too. Slow, so never inside a transaction. */
export async function takeSignature(
  dataUrl: string | null | undefined,
  field: string,
  blank = BLANK_SIGNATURE,
): Promise<Buffer> {
  const png = await readSignature(dataUrl, field);
  if (!png) throw invalid(field, blank);
  return png;
}

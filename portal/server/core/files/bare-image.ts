import { imageKind } from './image-kind.ts';
import { inImageTurn } from './image-turns.ts';

/** The elements and attributes in which editors keep an author or a path. A comment stays: it may be a licence. */
const SVG_METADATA =
  /(<!--.*?(?:-->|$))|<metadata\b[^<>]*\/>|<metadata\b.*?(?:<\/metadata>|$)|\s(?:sodipodi:(?:docname|docbase|absref)|inkscape:export-filename)="[^"]*"/gs;
const JPEG_COMMENT = Buffer.from([0xff, 0xfe]);

export function bareSvg(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replace(SVG_METADATA, '$1'), 'latin1');
}

/**
 * A picture without its metadata, upright, in its own size and format where that fits `maxBytes`. One that has none
 * keeps its bytes, so that it loses no quality by going out and in again; so does one that cannot be read.
 */
export async function bareImage(given: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  const bytes = Buffer.from(given);
  const kind = imageKind(bytes);
  if (kind === 'svg') return bareSvg(bytes);
  if (kind !== 'jpg' && kind !== 'png' && kind !== 'webp') return given;
  return inImageTurn(bytes, async (_, sharp) => {
    const image = sharp(bytes, { failOn: 'none', animated: true });
    const about = await image.metadata().catch(() => undefined);
    const told = about?.exif ?? about?.xmp ?? about?.iptc ?? about?.comments;
    if (!about || !(told || (kind === 'jpg' && bytes.includes(JPEG_COMMENT)))) return given;
    image.autoOrient();
    const same =
      kind === 'png'
        ? image.clone().png({ palette: about.isPalette })
        : image.clone().toFormat(about.format, { quality: 88 });
    const bare = await same.toBuffer();
    return bare.length <= maxBytes ? bare : image.webp().toBuffer();
  });
}

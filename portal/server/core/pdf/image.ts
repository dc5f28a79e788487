import { inImageTurn } from '../files/image-turns.ts';

/** A picture ready to be embedded. Only `pdfImage` makes one, so a path or URL cannot pass for it. */
export type PdfImage = `data:image/${'png' | 'jpeg'};base64,${string}`;

/** Any image that sharp reads, turned upright, without metadata and at most `pixels` on its longer side. */
export function pdfImage(given: Uint8Array, pixels = 1200): Promise<PdfImage> {
  return inImageTurn(given, async (bytes, sharp): Promise<PdfImage> => {
    const image = sharp(bytes);
    const { format } = await image.metadata();
    // Paper is white, and pdfkit embeds an opaque PNG as it is instead of decoding it.
    const fitted = image
      .autoOrient()
      .resize(pixels, pixels, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' });
    // Logos and signatures have hard edges, which JPEG would smear.
    const type = format === 'png' || format === 'svg' ? 'png' : 'jpeg';
    return `data:image/${type};base64,${(await fitted.toFormat(type).toBuffer()).toString('base64')}`;
  });
}

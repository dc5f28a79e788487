/** How each kind begins. Drawing programs put comments and a long DOCTYPE before an SVG's first tag. */
const STARTS = {
  jpg: /^\xff\xd8\xff/,
  png: /^\x89PNG/,
  webp: /^RIFF.{4}WEBP/s,
  gif: /^GIF8/,
  tiff: /^(II\*\0|MM\0\*)/,
  avif: /^.{4}ftypavi[fs]/s,
  heic: /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s,
  bmp: /^BM.{4}\0{4}/s,
  psd: /^8BPS/,
  pdf: /^%PDF-/,
  eps: /^(%!PS|\xc5\xd0\xd3\xc6)/,
  svg: /^(\xef\xbb\xbf)?\s*(?=<).*<svg[\s>]/s,
};

export type ImageKind = keyof typeof STARTS;

/** What a file is by its content, including the kinds that people take for a picture and that are refused. */
export function imageKind(bytes: Uint8Array): ImageKind | undefined {
  const head = Buffer.from(bytes.subarray(0, 8000)).toString('latin1');
  return (Object.keys(STARTS) as ImageKind[]).find((kind) => STARTS[kind].test(head));
}

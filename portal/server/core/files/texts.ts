import { MAX_IMAGE_MEGABYTES } from '../../../../shared/api/quotes/photos.ts';

/** Each follows the name of the file. */
export const texts = {
  unreadableSignature: 'Deze handtekening is niet te lezen. Wis het vak en teken opnieuw.',
  empty: 'is leeg.',
  tooManyBytes: `is groter dan ${MAX_IMAGE_MEGABYTES} MB.`,
  tooManyPixels: (megapixels: number, { width, height }: { width: number; height: number }): string =>
    `heeft meer dan ${megapixels} megapixels (${width} × ${height}). Verklein de afbeelding.`,
  tooSlow: 'kost te veel tijd om te verwerken. Sla de afbeelding kleiner op, als JPEG of PNG.',
  heic: "is een HEIC-foto, en die kunnen we niet lezen. Sla hem op als JPEG, of kies op je iPhone bij Instellingen, Camera, Structuren voor 'Meest compatibel'.",
  otherKind: (kind: string): string => `is een ${kind.toUpperCase()}-bestand. Sla het op als JPEG of PNG.`,
  noImage: 'is geen afbeelding. Kies een JPEG-, PNG- of WebP-bestand.',
  damaged: 'is beschadigd of niet volledig. Kies het bestand opnieuw.',
};

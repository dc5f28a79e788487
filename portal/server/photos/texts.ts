import { MAX_IMAGE_MEGABYTES, MAX_IMAGE_MEGAPIXELS } from '../../../shared/api/photos.ts';

export const texts = {
  empty: (name: string): string => `'${name}' is leeg.`,
  tooManyBytes: (name: string): string => `'${name}' is groter dan ${MAX_IMAGE_MEGABYTES} MB.`,
  tooManyPixels: (name: string): string => `'${name}' heeft meer dan ${MAX_IMAGE_MEGAPIXELS} megapixels.`,
  heic: (name: string): string =>
    `'${name}' is een HEIC-foto, en die kunnen we niet lezen. Sla hem op als JPEG, of kies op je iPhone bij Instellingen, Camera, Structuren voor 'Meest compatibel'.`,
  noImage: (name: string): string => `'${name}' is geen afbeelding. Kies een JPEG-, PNG- of WebP-bestand.`,
  damaged: (name: string): string => `'${name}' is beschadigd of niet volledig. Kies het bestand opnieuw.`,
  noFiles: 'Kies een bestand.',
};

import { MAX_IMAGE_MEGABYTES, MAX_PHOTOS } from '../../../../shared/api/quotes/photos.ts';

export const texts = {
  house: 'Foto van de gevel',
  impression: 'Impressie',
  photo: (place: number, count: number): string => `Foto ${place} van ${count}`,
  view: (place: number): string => `Foto ${place} bekijken`,
  remove: (place: number): string => `Foto ${place} verwijderen`,
  removeQuestion: 'Wil je deze afbeelding verwijderen?',
  previous: 'Vorige foto',
  next: 'Volgende foto',
  hint: `JPEG, PNG of WebP, tot ${MAX_IMAGE_MEGABYTES} MB per foto.`,
  full: `Er passen ten hoogste ${MAX_PHOTOS} foto's bij.`,
  saved: 'Afbeelding(en) succesvol opgeslagen',
  removed: 'Afbeelding verwijderd',
  missing: (names: string[]): string => `Niet alle afbeeldingen gevonden. Verwijderd: ${names.join(', ')}`,
  uploadFailed: 'Fout bij uploaden afbeelding(en). Probeer de pagina te herladen.',
  reloadQuestion: 'Er is iets misgegaan bij het uploaden van de afbeelding(en). Wil je de pagina herladen?',
  reload: 'Ja, herlaad',
};

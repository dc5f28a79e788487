import type { ManualCategory } from '../../../shared/api/content/manuals.ts';

const megabytes = new Intl.NumberFormat('nl-NL', { maximumFractionDigits: 1 });

export const texts = {
  documentation: 'Documentatie',
  documentationText: 'Handleidingen, inmeetinstructies en productbladen als PDF.',
  view: 'Bekijk',
  search: 'Zoeken',
  searchManuals: 'Zoek op naam',
  noDocuments: 'Er zijn nog geen documenten.',
  noManuals: 'Geen documenten gevonden.',
  otherWord: 'Probeer een andere zoekterm.',
  newTab: '(opent in een nieuw tabblad)',
  size: (bytes: number): string =>
    bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${megabytes.format(bytes / 1e6)} MB`,
  updated: (day: string): string => `bijgewerkt op ${day}`,
  related: 'Zie ook',
};

export const MANUAL_CATEGORIES: { id: ManualCategory; slug: string; name: string; text: string }[] = [
  { id: '1', slug: 'motoren', name: 'Motoren', text: 'Aansluiten, afstellen, koppelen en storingen oplossen.' },
  { id: '2', slug: 'inmeetinstructies', name: 'Inmeetinstructies', text: 'Van de opening naar de juiste bestelmaat.' },
  {
    id: '3',
    slug: 'productinformatie',
    name: 'Productinformatie',
    text: 'Maten, uitvoeringen en kleuren per product.',
  },
];

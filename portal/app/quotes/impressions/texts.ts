import { MAX_IMPRESSIONS } from '../../../../shared/drawing/perspective.ts';

export const texts = {
  title: 'Impressie',
  intro: 'Zet de producten op een foto van het huis. Die komt in de offerte, gemarkeerd als impressie.',
  add: 'Foto toevoegen',
  use: (number: number): string => `Gebruik montagefoto ${number}`,
  orUse: 'Of gebruik een montagefoto:',
  place: 'Producten plaatsen',
  bare: 'Zonder product komt deze foto niet in de offerte.',
  remove: (number: number): string => `Impressie ${number} verwijderen`,
  removeQuestion: 'Impressie verwijderen?',
  done: 'Klaar',
  full: `Een offerte heeft ten hoogste ${MAX_IMPRESSIONS} impressies.`,
};

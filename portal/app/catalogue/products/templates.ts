import { codeFor } from '../../../../shared/catalogue/rename.ts';
import type { DrawingSettings } from '../../../../shared/drawing/types.ts';
import type { Step } from '../../../../shared/engine/product.ts';
import type { Product } from '../../../../shared/pricing/catalogue.ts';

// What a new product starts from: the questions that its kind always asks, and its drawing. Prices and the real limits
// are the book's, so a template has none.

export type Template = Pick<Product, 'features' | 'drawing' | 'option_lists' | 'asks_mounting'>;

const size = (title: string, min: number, max: number): Step => ({
  code: codeFor(title, []),
  title,
  type: '1',
  unit: 'mm',
  min,
  max,
});
const choice = (title: string, titles: string[], more?: Partial<Step>): Step => ({
  code: codeFor(title, []),
  title,
  type: '2',
  required: true,
  default: 'first',
  options: titles.map((option) => ({ code: codeFor(option, [], '-').toUpperCase(), title: option })),
  ...more,
});
const colour = (title: string): Step => choice(title, [], { options: 'kleuren' });

const option_lists = {
  kleuren: [
    { code: '7016', title: 'Antracietgrijs (7016)', hex: '#383e42' },
    { code: '9010', title: 'Zuiver wit (9010)', hex: '#f1ece1' },
    { code: '9001', title: 'Crèmewit (9001)', hex: '#e9e0d2' },
  ],
};
const cloth = choice('Doek', [], {
  options: [
    { code: 'GRIJS', title: 'Grijs', hex: '#8d8c87' },
    { code: 'ZAND', title: 'Zand', hex: '#c9b592' },
  ],
});
const side = choice('Bedieningszijde', ['Rechts', 'Links'], { extra_information: 'Van buiten gezien.' });
const operated = (trait: 'strap' | 'crank', code: string): DrawingSettings['traits'] => ({
  left: { step: 'bedieningszijde', options: ['LINKS'] },
  right: { step: 'bedieningszijde', options: ['RECHTS'] },
  [trait]: { step: 'bediening', options: [code] },
});
const sizes = { width: 'breedte', height: 'hoogte' };
const lacquered = { frame: 'kleur_kast', guides: 'kleur_kast', rail: 'kleur_kast' };

export const TEMPLATES = {
  shutter: {
    option_lists,
    asks_mounting: true,
    features: [
      size('Breedte', 400, 4000),
      size('Hoogte', 400, 3500),
      choice('Bediening', ['Motor', 'Band']),
      side,
      colour('Kleur kast'),
      colour('Kleur lamellen'),
    ],
    drawing: {
      kind: 'shutter',
      ...sizes,
      colours: { ...lacquered, fill: 'kleur_lamellen' },
      traits: operated('strap', 'BAND'),
    },
  },
  screen: {
    option_lists,
    asks_mounting: true,
    features: [
      size('Breedte', 400, 4000),
      size('Hoogte', 400, 3500),
      choice('Bediening', ['Motor', 'Draaistang']),
      side,
      colour('Kleur kast'),
      cloth,
    ],
    drawing: {
      kind: 'screen',
      ...sizes,
      colours: { ...lacquered, fill: 'doek' },
      traits: operated('crank', 'DRAAISTANG'),
    },
  },
  awning: {
    option_lists,
    features: [
      size('Breedte', 1800, 7000),
      choice('Uitval', ['1500 mm', '2000 mm', '2500 mm', '3000 mm'], { default: undefined }),
      choice('Bediening', ['Motor', 'Draaistang']),
      side,
      colour('Kleur kast'),
      cloth,
    ],
    drawing: {
      kind: 'awning',
      ...sizes,
      height: 'uitval',
      colours: { ...lacquered, fill: 'doek' },
      traits: operated('crank', 'DRAAISTANG'),
    },
  },
  cloth: {
    features: [size('Breedte', 400, 7000), size('Hoogte', 400, 4000), cloth],
    drawing: { kind: 'cloth', ...sizes, colours: { fill: 'doek' } },
  },
  plain: { features: [size('Breedte', 400, 3000), size('Hoogte', 400, 3000)] },
} satisfies Record<string, Template>;

import { smallCatalogue } from './small-catalogue.ts';

const options = (...titles: string[]) => titles.map((title) => ({ code: title.toUpperCase(), title }));

/** The small catalogue with `kort`: four questions for a consumer, and four steps for the trade. */
export function shortCatalogue() {
  const catalogue = smallCatalogue();
  const [luik] = catalogue.products;
  const colours = [...options('Wit', 'Groen'), { code: 'RAL-KLEUR', title: 'RAL-kleur' }];
  const trade = { type: '2', trade_only: true };
  catalogue.products.push({
    ...luik,
    slug: 'kort',
    title: 'Kort luik',
    isp_code: 'KORT',
    drawing: {
      kind: 'shutter',
      width: 'breedte',
      height: 'hoogte',
      box: 'kast',
      colours: { frame: 'kleur_kast' },
      traits: { solar: { step: 'bediening', options: ['SOLAR'] } },
    },
    features: [
      ...luik.features.slice(0, 2),
      {
        code: 'bediening',
        title: 'Bediening',
        type: '2',
        default: 'MOTOR',
        options: [
          ...options('Band', 'Motor'),
          { code: 'SOLAR', title: 'Solar', description: 'Zonder kabel' },
          ...options('Accu'),
        ],
      },
      { ...trade, code: 'zijde', title: 'Zijde', default: 'RECHTS', options: options('Links', 'Rechts') },
      {
        ...trade,
        code: 'kast',
        title: 'Kast',
        options: [
          {
            code: '137',
            title: '137 mm',
            filter: "fd(hoogte) <= 1400 AND cfd(bediening) != 'SOLAR'",
            reason: 'Te klein',
          },
          { code: '165', title: '165 mm', price: '14' },
          { code: '205', title: '205 mm', price: '30' },
        ],
      },
      {
        code: 'stang',
        title: 'Stanglengte',
        type: '1',
        unit: 'mm',
        min: 100,
        max: 2000,
        trade_only: true,
        filter: "cfd(bediening) == 'BAND'",
        option_formula: 'fd(hoogte) / 2',
      },
      { code: 'kleur_kast', title: 'Kleur', type: '2', default: 'WIT', options: colours },
      { ...trade, code: 'kleur_lijst', title: 'Kleur lijst', default: 'WIT', options: colours },
    ],
    price: [
      luik.price[0],
      { label: 'Bandbediening', amount: '-120.5', when: "cfd(bediening) == 'BAND'" },
      { label: 'Zonne-energie', amount: '225', when: "cfd(bediening) == 'SOLAR'", net: true },
      { label: 'Accu', on_request: true, when: "cfd(bediening) == 'ACCU'" },
      { label: 'Lakken', amount: 'if(ral(kleur_kast) >= 9000, 40, 90)', when: "cfd(kleur_kast) == 'RAL-KLEUR'" },
    ],
  });
  return catalogue;
}

export const SIZES = { breedte: 1000, hoogte: 1000 };
/** With every assumption, as the configurator sends it. It lists at € 652. */
export const SHORT_ANSWERS = {
  ...SIZES,
  bediening: 'MOTOR',
  zijde: 'RECHTS',
  kast: '137',
  kleur_kast: 'WIT',
  kleur_lijst: 'WIT',
};

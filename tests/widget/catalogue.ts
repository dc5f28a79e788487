import { shortCatalogue } from '../support/short-catalogue.ts';
import { smallCatalogue } from '../support/small-catalogue.ts';

const options = (...codes: (string | object)[]) =>
  codes.map((entry) => ({ title: entry.code ?? entry, ...(typeof entry === 'string' ? { code: entry } : entry) }));
const choice = (code: string, title: string, ...codes: (string | object)[]) => ({
  code,
  title,
  type: '2',
  options: options(...codes),
});
const width = { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm', min: 400, max: 2000 };
const product = (slug: string, features: object[], rules: object[] = []) => ({
  slug,
  title: slug,
  isp_code: slug,
  prices_include_vat: true,
  features,
  rules,
  price: [{ label: 'Basisprijs', amount: '100' }],
});

const motorRules = [
  { require: "cfd(motor) != 'KLEIN' OR fd(breedte) >= 600", reason: 'Vanaf 600 mm' },
  { require: "cfd(motor) != 'GROOT' OR fd(breedte) >= 700", reason: 'Vanaf 700 mm' },
];
const motors = [width, { ...choice('motor', 'Motor', 'BAND', 'KLEIN', 'GROOT'), enable_feature_visibility: true }];

/** The small catalogue's `luik`, and a product for each kind of dependency between steps. */
export function widgetCatalogue(topCents?: number) {
  const catalogue = smallCatalogue(topCents);
  catalogue.products.push(
    shortCatalogue().products[1],
    product('kasten', [
      choice('kast', 'Kast', '150', '165', '250'),
      {
        ...choice('geleider', 'Geleider', { code: 'SMAL', filter: "cfd(kast) != '250'", reason: 'Niet bij kast 250' }),
        required: true,
      },
    ]),
    product('lamellen', [
      choice('lamel', 'Lamel', 'LICHT', 'ZWAAR'),
      choice('motor', 'Motor', { code: 'KLEIN', filter: "cfd(lamel) == 'LICHT'", reason: 'Te zwak' }, 'GROOT', 'SOLAR'),
      choice('zijde', 'Zijde', 'LINKS', 'RECHTS'),
    ]),
    product('motoren', motors, motorRules),
    product('omgekeerd', motors, motorRules.toReversed()),
    product(
      'paren',
      [choice('a', 'A', 'A1', 'A2'), choice('b', 'B', 'B1', 'B2')],
      [
        {
          require: "cfd(a) == 'A1' AND cfd(b) == 'B1' OR cfd(a) == 'A2' AND cfd(b) == 'B2'",
          reason: 'Alleen als paar',
        },
      ],
    ),
    product('kleuren', [
      {
        ...choice('kleur_kast', 'Kleur kast', 'WIT', 'GROEN', 'RAL-KLEUR', { code: '7016', title: 'Antraciet' }),
        extra_information: 'Bij benadering.',
      },
      { ...choice('kleur_lijst', 'Kleur lijst', 'WIT', 'GROEN', 'RAL-KLEUR'), default: 'WIT' },
      { ...choice('geleider_links', 'Geleider links', 'SMAL', 'BREED'), default: 'SMAL' },
      choice('geleider_rechts', 'Geleider rechts', 'SMAL', 'BREED'),
      choice('zijde', 'Zijde', 'LINKS', 'RECHTS'),
    ]),
  );
  return catalogue;
}

/** A small insect door that uses lists, tables, values, parts, requests and charges. */
export const door = () => ({
  slug: 'hordeur',
  title: 'Hordeur',
  isp_code: 'HD',
  prices_include_vat: false,
  takes_requests: true,
  lead_days: 10,
  features: [
    { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm', min: 500, max: 3000 },
    { code: 'hoogte', title: 'Hoogte', type: '1', unit: 'mm', min: 1500, max: 3000 },
    { code: 'gaas', title: 'Gaas', type: '2', options: 'gaas', default: 'first' },
    { code: 'kleur', title: 'Kleur', type: '2', options: 'kleuren', default: 'first' },
    {
      code: 'luik',
      title: 'Kattenluik',
      type: '2',
      default: 'NEE',
      trade_only: true,
      options: [
        { code: 'NEE', title: 'Nee' },
        { code: 'JA', title: 'Ja', price: '83.17' },
      ],
    },
    { code: 'grepen', title: 'Extra grepen', type: '1', unit: 'st', max: 4, option_formula: '0' },
  ],
  values: [
    { code: 'gewicht', title: 'Gewicht', unit: 'kg', formula: 'Pantseroppervlak * attr(gaas, kg_m2)', show: true },
  ],
  rules: [{ require: 'fd(hoogte) <= lookup(maten, cfd(gaas), fd(breedte))', reason: 'Te hoog voor dit gaas' }],
  price: [
    { label: 'Deur', base: true, grid: 'deur.csv', unit: 'mm', columns: 'breedte', rows: 'hoogte' },
    { label: 'Gaas', amount: "Pantseroppervlak * lookup(gaasprijs, 'prijs', attr(gaas, prijsgroep))" },
    { label: 'Greep', part: 'GR-1', quantity: 'fd(grepen)' },
  ],
  advice: [{ when: 'val(gewicht) > 9', text: 'Zwaar voor een gewoon kozijn' }],
  materials: [{ label: 'Staander', part: 'PR-1', quantity: '2', length: 'fd(hoogte) - 37', colour: 'kleur' }],
});

export const doorCharges = () => [
  {
    label: 'Instelkosten',
    prices_include_vat: false,
    products: ['hordeur'],
    when: "cfd(kleur) == 'LAK'",
    per: ['ral(kleur)'],
    amount: '91',
    net: true,
  },
];

export const doorFiles = (product = door(), charges = doorCharges()) => ({
  'products/hordeur.json': JSON.stringify(product, null, 2),
  'charges.json': JSON.stringify(charges, null, 2),
  'grids/deur.csv': 'Hoogte \\ Breedte;1000;2000;3000\n2200;411;517;623\n3000;463;571;op aanvraag\n',
  'lists/gaas.csv': [
    'code;titel;omschrijving;kg_m2;prijsgroep;inkoop',
    'STD;Standaard;Grijs glasvezel;1,5;GRA;3,21',
    'PET;Huisdiergaas;Scheurt niet;2,25;GRB;7,77',
    'RVS;Roestvrij staal;;3;GRC;19,19',
  ].join('\n'),
  'lists/kleuren.csv': [
    'code;titel;hex;meerprijs;werkdagen;vraagt_ral',
    '9010;Wit;#f1ece1;;;',
    'A7;RAL 7016 Antraciet;#383e42;12,34;;',
    'LAK;Gelakt;;5,5 * fd(breedte) / 100;25;ja',
  ].join('\n'),
  'tables/maten.csv': 'breedte;STD;PET;RVS\nt/m 1200;3000;2800;2400\nt/m 2000;3000;2500;-\n*;2900;-;-\n',
  'tables/gaasprijs.csv': 'groep;prijs\nGRA;0\nGRB;17,93\nGRC;41,29\n',
  'parts.csv': [
    'code;omschrijving;eenheid;prijs',
    'GR-1;Greep;stuk;6,45',
    'PR-1;Profiel;meter;9,80',
    'SC-1;Schroef;pak van 100;12,50',
    'GS-1;Gaas;m²;8',
    'SP-1;Speciaal profiel;stuk;op aanvraag',
  ].join('\n'),
});

export const plainDoor = { breedte: 1000, hoogte: 2000, gaas: 'STD', kleur: '9010', luik: 'NEE', grepen: 0 };

import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import { seeded } from './random.ts';

const BOXES = ['140', '160', '180', '205'];
const GROUPS = ['A', 'B', 'C', 'D', 'E'];

/**
 * A catalogue with one product of a real book's shape: 22 steps, sizes first, lists with properties, three colours from
 * 200, a collection of cloths in price groups, and a cross table of heights by cloth, build and width. The heights are
 * random, so no row follows from its neighbours.
 */
export function largeBook(seed: number, cloths = 300, rows = 2000): Catalogue {
  const { int, pick, chance } = seeded(seed);
  const times = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));
  const list = (prefix: string, count: number, more = (_: number) => ({})) => ({
    options: times(count, (at) => ({ code: `${prefix}${at}`, title: `${prefix} ${at}`, ...more(at) })),
  });
  const choice = (code: string, options) => ({
    code,
    title: code,
    type: '2',
    required: true,
    default: 'first',
    options,
  });
  const codes = (...all: string[]) => all.map((code) => ({ code, title: code }));
  const extra = (code: string, price: string, filter?: string) =>
    choice(code, [
      { code: 'NEE', title: 'Nee' },
      { code: 'JA', title: 'Ja', price, ...(filter && { filter }) },
    ]);

  const lists = {
    assen: list('AS', 6, (at) => ({ properties: { max_breedte: 2500 + 300 * at, max_m2: `${6 + at},25` } })),
    motoren: list('M', 11, (at) => ({
      properties: { min_breedte: int(48, 80) * 10, max_kg: int(3, 9) },
      ...(at && { price: `${int(-200, 100)}` }),
    })),
    kleuren: list('K', Math.ceil((cloths * 2) / 3)),
    doeken: list('D', cloths, (at) => ({
      properties: {
        prijsgroep: GROUPS[at % 50 ? int(0, 3) : 4],
        kg_m2: `0,${int(35, 75)}`,
        baan: pick([2500, 2850, 3200]),
      },
    })),
  };
  lists.doeken.options.push({
    code: 'EIGEN',
    title: 'Eigen kleur',
    asks_ral: true,
    properties: { prijsgroep: 'A', kg_m2: '0,5', baan: 2500 },
  });

  const height = (box: number) => (chance(0.05) ? '-' : `${int(70, 200) * 10 + box * 450}`);
  const limits = new Map([['*', ['*', '*', 't/m 2000', ...BOXES.map((_, box) => `${1000 + box * 400}`)]]]);
  for (let at = 0; limits.size < rows; at++) {
    const keys = [`D${at % cloths}`, pick(['*', '*', 'ZIP', 'OPEN, KABEL']), `t/m ${int(12, 40) * 100}`];
    limits.set(keys.join(), [...keys, ...BOXES.map((_, box) => height(box))]);
  }
  const tables = {
    hoogte: { headings: ['doek', 'bouw', 'breedte', ...BOXES], cells: [...limits.values()] },
    doekprijs: {
      headings: ['groep', 'm2', 'prijs'],
      cells: GROUPS.flatMap((group, at) => [
        [group, 't/m 4', `${at * 9}`],
        [group, 't/m 12', at < 4 ? `${at * 7},5` : '-'],
      ]),
    },
    verven: { headings: ['m2', 'prijs'], cells: times(6, (at) => [`vanaf ${at * at * 20}`, `${60 - at * 7}`]) },
  };
  const sizes = times(33, (at) => 800 + at * 100);
  const cents = sizes.map((tall) => sizes.map((wide) => (wide * tall > 11e6 ? null : 60_000 + wide * 14 + tall * 11)));

  const product = {
    slug: 'boek',
    title: 'Boek',
    isp_code: 'B',
    prices_include_vat: false,
    features: [
      { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm', min: 480, max: 4000 },
      { code: 'hoogte', title: 'Hoogte', type: '1', unit: 'mm', min: 500, max: 4000 },
      choice('systeem', codes('ROND', 'RECHT', 'INBOUW')),
      choice('as', 'assen'),
      choice('geleiding', codes('ZIP', 'OPEN')),
      choice('bediening', 'motoren'),
      extra('veilig', '61 * Pantseroppervlak', "attr(as, max_breedte) >= 3000 AND cfd(bediening) != 'M1'"),
      extra('hor', '129 * max(1, Pantseroppervlak)', 'fd(breedte) <= 1600'),
      choice(
        'kast',
        BOXES.map((code, at) => ({ code, title: code, properties: { max_hor: 1600 + at * 300 } })),
      ),
      ...['kleur_kast', 'kleur_geleiders', 'kleur_onderlijst'].map((code) => choice(code, 'kleuren')),
      choice('doek', 'doeken'),
      ...times(8, (at) => extra(`extra${at}`, at % 2 ? `${at}.4` : `${at + 11} * fd(hoogte) / 1000`)),
      { code: 'langer', title: 'Langer', type: '1', unit: 'mm', min: 0, max: 1500, option_formula: '0' },
    ],
    values: [
      { code: 'gewicht', formula: 'Pantseroppervlak * attr(doek, kg_m2)', unit: 'kg', show: true },
      { code: 'bouw', formula: "if(cfd(geleiding) == 'ZIP', 'ZIP', if(cfd(systeem) == 'INBOUW', 'KABEL', 'OPEN'))" },
    ],
    rules: [
      'fd(breedte) <= attr(as, max_breedte) AND Pantseroppervlak <= attr(as, max_m2)',
      'fd(breedte) >= attr(bediening, min_breedte)',
      'fd(hoogte) <= lookup(hoogte, cfd(kast), cfd(doek), val(bouw), fd(breedte))',
      "cfd(hor) == 'NEE' OR fd(hoogte) <= attr(kast, max_hor)",
      'min(fd(breedte), fd(hoogte)) <= attr(doek, baan)',
      'val(gewicht) <= attr(bediening, max_kg)',
    ].map((require, at) => ({ require, reason: `Regel ${at + 1}` })),
    price: [
      { label: 'Element', base: true, grid: 'element.csv', unit: 'mm', columns: 'breedte', rows: 'hoogte' },
      {
        label: 'Doek',
        amount: "Pantseroppervlak * lookup(doekprijs, 'prijs', attr(doek, prijsgroep), Pantseroppervlak)",
      },
    ],
    advice: [{ when: "val(gewicht) > 4 AND cfd(geleiding) == 'OPEN'", text: 'Buiten de garantie' }],
  };
  const dyed = { prices_include_vat: false, products: ['boek'], when: "cfd(doek) == 'EIGEN'", per: ['ral(doek)'] };
  const charges = [
    { label: 'Verven', ...dyed, amount: "sum(Pantseroppervlak) * lookup(verven, 'prijs', sum(Pantseroppervlak))" },
    { label: 'Aanvulling', ...dyed, amount: '19 * max(0, 35 - sum(Pantseroppervlak))', net: true },
    { label: 'Vracht', prices_include_vat: false, amount: 'if(delivered, 25 + 2 * sum(1), 0)', dealer_only: true },
  ];
  const grids = { 'element.csv': { rows: sizes, columns: sizes, cents } };
  return { format: 2, products: [product], grids, parts: [], lists, tables, charges };
}

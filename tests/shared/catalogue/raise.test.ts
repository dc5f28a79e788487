import { expect, it } from 'vitest';
import { checkCatalogue } from '../../../shared/catalogue/check-catalogue.ts';
import { compareGrids, describeDifference, likelyTypos } from '../../../shared/catalogue/compare-grids.ts';
import { compileProduct } from '../../../shared/catalogue/compile-product.ts';
import { raiseCell, raiseCents, raisePart } from '../../../shared/catalogue/raise/amounts.ts';
import { raiseCatalogue } from '../../../shared/catalogue/raise/raise-catalogue.ts';
import { createCharger } from '../../../shared/pricing/charges.ts';
import { LIST_TERMS } from '../../../shared/pricing/selling.ts';

const five = { basis_points: 500, whole_euros: false };

it('rounds a raised price once', () => {
  expect(['22', '20', '27,50'].map((cell) => raiseCell(cell, five))).toEqual(['23,10', '21', '28,88']);
  expect([1010, -1010, 99_300].map((cents) => raiseCents(cents, five))).toEqual([1061, -1061, 104_265]);
  // 1,4952 is not first made 1,50.
  expect(raiseCents(144, { basis_points: 383, whole_euros: true })).toBe(100);
});

function raisedAmount(amount: string, raise, more = {}) {
  const product = { slug: 'a', features: [], price: [{ amount }, { percent: 8, of: ['a'] }], ...more };
  const catalogue = { products: [product], grids: {}, parts: [] };
  const [raised] = raiseCatalogue(catalogue, { slugs: ['a'], grids: [], parts: false, amounts: raise }, raise).catalogue
    .products;
  expect(raised.price[1].percent).toBe(8);
  return raised;
}

it.each([
  ['74.5', '78.23', '78'],
  ['-90', '-94.5', '-95'],
  ['14 * fd(breedte) / 1000', '14.7 * fd(breedte) / 1000', '15 * fd(breedte) / 1000'],
  ['69 * max(4, Doek oppervlakte)', '72.45 * max(4, Doek oppervlakte)', '72 * max(4, Doek oppervlakte)'],
  ['-195 + 12 * ceil(fd(a) / 500)', '-204.75 + 12.6 * ceil(fd(a) / 500)', '-205 + 13 * ceil(fd(a) / 500)'],
  ['2 * 18.75 * fd(a)', '2 * 19.69 * fd(a)', '2 * 20 * fd(a)'],
  ['if(fd(a) > 3000, 24.5, 0)', 'if(fd(a) > 3000, 25.73, 0)', 'if(fd(a) > 3000, 26, 0)'],
  ['max(25, 40 * (fd(a) - 3))', 'max(26.25, 42 * (fd(a) - 3))', 'max(26, 42 * (fd(a) - 3))'],
  ['(100 + 20 * fd(a)) * 1.04', '(105 + 21 * fd(a)) * 1.04', '(105 + 21 * fd(a)) * 1.04'],
  ['0.0125 * fd(a)', '0.01313 * fd(a)', '0.01313 * fd(a)'],
  ['0.40 * fd(a)', '0.42 * fd(a)', '0.42 * fd(a)'],
  ['fd(a) + 10', '(fd(a) + 10) * 1.05', '(fd(a) + 10) * 1.05'],
  ['(fd(a) + 10) * 1.05', '(fd(a) + 10) * 1.1025', '(fd(a) + 10) * 1.1025'],
  ['12 *', '12 *', '12 *'],
])('raises the amount %s where it is money', (amount, inCents, inEuros) => {
  expect(raisedAmount(amount, five).price[0].amount).toBe(inCents);
  expect(raisedAmount(amount, { ...five, whole_euros: true }).price[0].amount).toBe(inEuros);
});

it('raises a value that is a price, and none that is a weight', () => {
  const values = [
    { code: 'motorprijs', formula: 'if(fd(a) > 2000, 200, 100)' },
    { code: 'gewicht', formula: '40 * fd(a)', unit: 'kg', show: true },
  ];
  expect(raisedAmount('2 * val(motorprijs) + 3 * val(gewicht)', five, { values })).toMatchObject({
    values: [{ formula: 'if(fd(a) > 2000, 210, 105)' }, values[1]],
    price: [{ amount: '2 * val(motorprijs) + 3.15 * val(gewicht)' }, {}],
  });
});

/** Two products on one grid, one list and one table, with a charge each and one for both. */
function twins() {
  const product = (slug: string) => ({
    slug,
    title: slug,
    isp_code: slug,
    prices_include_vat: false,
    features: [
      { code: 'breedte', title: 'Breedte', type: '1', min: 500, max: 2000 },
      { code: 'doek', title: 'Doek', type: '2', options: 'doeken' },
    ],
    rules: [{ require: "fd(breedte) <= lookup(groepen, 'max_breedte', attr(doek, groep))" }],
    price: [
      { label: 'Basis', grid: 'basis.csv', unit: 'mm', rows: 'breedte', column: 'Prijs' },
      { label: 'Groep', amount: "lookup(groepen, 'per_m', attr(doek, groep)) * fd(breedte) / 1000" },
      { label: 'Zoom', amount: '2 * attr(doek, zoomprijs)', when: 'attr(doek, zoomprijs) > 0' },
      { label: 'Steunen', amount: '10 * attr(doek, steunen)' },
    ],
    materials: [{ label: 'Steun', quantity: 'attr(doek, steunen)' }],
  });
  const charge = (products: string[]) => ({
    label: `Instellen ${products}`,
    prices_include_vat: false,
    products,
    amount: 'if(sum(1) < 5, 50, 0)',
  });
  return {
    format: 2,
    products: [product('a'), product('b')],
    grids: { 'basis.csv': { columns: ['Prijs'], rows: [2000], cents: [[100_000]] } },
    parts: [],
    lists: {
      doeken: {
        options: [
          { code: 'X', title: 'X', group: 'A', price: '30', properties: { zoomprijs: '12,5', steunen: 20 } },
          { code: 'Y', title: 'Y', group: 'B', properties: { zoomprijs: 0, steunen: 30 } },
        ],
      },
    },
    tables: {
      groepen: {
        headings: ['groep', 'per_m', 'max_breedte'],
        cells: [
          ['A', '40', '2000'],
          ['B', 'op aanvraag', '1500'],
        ],
      },
    },
    charges: [charge(['a']), charge(['b']), charge(['a', 'b'])],
  };
}

function raiseTwins(slugs: string[]) {
  const ten = { basis_points: 1000, whole_euros: false };
  const raised = raiseCatalogue(twins(), { slugs, grids: ['basis.csv'], parts: false, amounts: ten }, ten);
  const { catalogue } = raised;
  expect(checkCatalogue(catalogue).faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  const answers = { breedte: 2000, doek: 'X' };
  const compiled = catalogue.products.map((product) => compileProduct(product, catalogue));
  expect(compiled.map((one) => one.materials(answers)[0].quantity)).toEqual([20, 20]);
  const lines = ['a', 'b'].map((product) => ({ product, answers, quantity: 1, purchase_cents: 1 }));
  return {
    ...raised,
    prices: compiled.map((one) => one.price(answers).lines.map(({ cents }) => cents / 100)),
    charges: createCharger(catalogue)(lines, LIST_TERMS, true).map(({ list_cents }) => list_cents / 100),
  };
}

it('raises lists, tables and charges with their products, and nothing that is no money', () => {
  const { prices, charges, copies, catalogue } = raiseTwins(['a', 'b']);
  expect(prices).toEqual(Array(2).fill([33, 1100, 88, 27.5, 220]));
  expect(charges).toEqual([55, 55, 55]);
  expect(copies).toEqual([]);
  expect(catalogue.tables.groepen.cells).toEqual([
    ['A', '44', '2000'],
    ['B', 'op aanvraag', '1500'],
  ]);
});

it('gives a raised product its own copy of what it shares, and leaves a shared charge', () => {
  const { prices, charges, copies, sharedCharges, catalogue } = raiseTwins(['b']);
  expect(prices).toEqual([
    [30, 1000, 80, 25, 200],
    [33, 1100, 88, 27.5, 220],
  ]);
  expect(charges).toEqual([50, 55, 50]);
  expect(copies.map(({ to, keptBy }) => `${to} ${keptBy}`)).toEqual(['basis-b.csv a', 'groepen-b a', 'doeken-b a']);
  expect(sharedCharges).toMatchObject([{ label: 'Instellen a,b' }]);
  expect(catalogue.products[0]).toEqual(twins().products[0]);
});

it.each([
  ['ST', '50', '52.5'],
  ['MM', '0.01137', '0.01194'],
  ['ST', '0.004', '0.0042'],
])('raises a part per %s of %s', (unit, price, raised) => expect(raisePart({ unit, price }, five).price).toBe(raised));

it('compares grids by size, and finds the likely typing errors', () => {
  const live = {
    columns: [1000, 2000],
    rows: [1000, 2000],
    cents: [
      [100, 200],
      [300, 400],
    ],
  };
  const next = {
    columns: [500, 1000, 2000],
    rows: [1000, 2000],
    cents: [
      [90, 105, null],
      [80, 300, 4000],
    ],
  };
  expect(describeDifference(compareGrids(live, next))).toEqual([
    '2 prijzen gewijzigd (+5% tot +900%)',
    '2 prijzen nieuw',
    '1 prijs vervallen',
  ]);
  expect(likelyTypos(live, next)).toEqual([
    { row: 1, column: 0 },
    { row: 1, column: 2 },
  ]);
});

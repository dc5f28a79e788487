import fc from 'fast-check';
import { expect, it } from 'vitest';
import { carryRaise, raiseBehind } from '../../../shared/catalogue/changes/carry-raise.ts';
import { mergeChanges } from '../../../shared/catalogue/changes/merge.ts';
import { smallCatalogue } from '../../support/small-catalogue.ts';

function edited(base, ...changes) {
  const copy = structuredClone(base);
  for (const change of changes) change(copy);
  return copy;
}

const [product] = smallCatalogue().products;
const grid = smallCatalogue().grids['luik.csv'];
const table = {
  headings: ['lamel', 'breedte', 'prijs', 'max'],
  cells: [
    ['A', 't/m 1000', '10', '1400'],
    ['A', '*', '12,5', '1400'],
    ['B', '*', '20', '1600'],
  ],
};

const EDITS = [
  [
    product,
    [
      (p) => (p.title = 'Rolluik'),
      (p) => (p.price.find(({ amount }) => amount === '76').amount = '80'),
      (p) => (p.price.find(({ grid }) => grid).net = true),
      (p) => p.price.unshift({ label: 'Zon', amount: '400' }),
      (p) => (p.features.find(({ code }) => code === 'bediening').options[0].price = '-20'),
      (p) => p.features.find(({ code }) => code === 'bediening').options.push({ code: 'ZON', title: 'Zon' }),
      (p) => (p.features.find(({ title }) => title === 'Hoogte').code = 'hoog'),
      (p) => (p.features.find(({ title }) => title === 'Hoogte').max = 1800),
      (p) => p.features.find(({ code }) => code === 'zender').options.shift(),
      (p) => (p.rules = [{ require: 'fd(breedte) > 500' }]),
    ],
  ],
  [
    grid,
    [
      (g) => (g.cents[0][0] = 1),
      (g) => (g.cents[1][1] = 2),
      (g) => Object.assign(g, { requests: [[1000, 2000]] }).cents[0].fill(null, 1),
      (g) => g.rows.push(3000) && g.cents.push([5, 6]),
      (g) => (g.vat_included = true),
    ],
  ],
  [
    table,
    [
      (t) => (t.cells[0][2] = '11'),
      (t) => (t.cells[0][3] = '1500'),
      (t) => (t.cells[1][2] = '13'),
      (t) => (t.cells[2][1] = 'vanaf 0'),
      (t) => t.cells.push(['C', '*', '30', '1800']),
    ],
  ],
];

it.each(EDITS)('joins edits of different things as if one person had made them all (%#)', (base, edits) => {
  const owners = fc.array(fc.constantFrom('ours', 'theirs', 'both', 'nobody'), {
    minLength: edits.length,
    maxLength: edits.length,
  });
  fc.assert(
    fc.property(owners, (by) => {
      const of = (...who: string[]) => edited(base, ...edits.filter((_, at) => who.includes(by[at])));
      expect(mergeChanges([base, of('ours', 'both'), of('theirs', 'both')])).toEqual({
        result: of('ours', 'theirs', 'both'),
        clash: false,
      });
    }),
    { seed: 1, numRuns: 150 },
  );
});

it.each([
  ['one amount', product, (p) => (p.price[1].amount = '80'), (p) => (p.price[1].amount = '81')],
  ['a rule that the other removed', product, (p) => (p.price[1].amount = '80'), (p) => p.price.pop()],
  [
    'a rule that the other made a percentage',
    product,
    (p) => (p.price[1].amount = '80'),
    (p) => (p.price[1] = { label: 'Zender', percent: 5, of: [] }),
  ],
  [
    'one new rule',
    product,
    (p) => p.price.push({ label: 'X', amount: '1' }),
    (p) => p.price.push({ label: 'X', amount: '2' }),
  ],
  ['a cell in a row that it dropped', grid, (g) => g.rows.pop() && g.cents.pop(), (g) => (g.cents[1][1] = 1)],
  ['the sizes', grid, (g) => (g.rows[1] = 2100), (g) => (g.columns[1] = 2100)],
])('keeps ours, and says so, where both changed %s', (_, base, ours, theirs) => {
  expect(mergeChanges([base, edited(base, ours), edited(base, theirs)])).toEqual({
    result: edited(base, ours),
    clash: true,
  });
});

it.each([
  [[652, 717.2, 657, 722.7, 993, 1092.3], { basis_points: 1000, whole_euros: false }],
  [[652, 675, 657, 680, 993, 1028, 14, 14], { basis_points: 350, whole_euros: true }],
  [[652, 700, 657, 690, 993, 1100], undefined],
  [[652, 717.2], undefined],
])('reads the raise behind %j', (numbers, raise) => {
  const pairs = numbers.flatMap((number, at) => (at % 2 ? [] : [[number, numbers[at + 1]]]));
  expect(raiseBehind(pairs)).toEqual(raise);
});

const ten = carryRaise({ basis_points: 1000, whole_euros: false });
const amount = (text) => edited(product, (p) => (p.price[1].amount = text));

it.each([
  ['76', '83.6', '80', '88'],
  ['14 * max(2, fd(a))', '15.4 * max(2, fd(a))', '14 * max(3, fd(a))', '15.4 * max(3, fd(a))'],
  ['76', '83.6', '76 * fd(a)', '83.6 * fd(a)'],
  ['-510', '-561', '-51', '-56.1'],
])('raises %s → %s from its correction %s', (base, planned, corrected, joined) => {
  expect(mergeChanges([amount(base), amount(planned), amount(corrected)], ten)).toEqual({
    result: amount(joined),
    clash: false,
  });
});

it('carries a raise over cells and parts, but not over a size or an amount that the plan sets', () => {
  const cell = (text) => edited(table, (t) => (t.cells[1][2] = text));
  expect(mergeChanges([table, cell('13,75'), cell('15')], ten).result).toEqual(cell('16,5'));
  const part = (price) => [{ ...smallCatalogue().parts[1], price }];
  expect(mergeChanges([part('0.01'), part('0.011'), part('0.02')], ten).result).toEqual(part('0.022'));
  const wide = (max) => edited(product, (p) => (p.features[0].max = max));
  expect(mergeChanges([product, wide(2200), wide(2100)], ten)).toEqual({ result: wide(2200), clash: true });
  expect(mergeChanges([product, amount('99'), amount('80')], ten)).toEqual({ result: amount('99'), clash: true });
  const without = edited(product, (p) => p.price.pop());
  expect(mergeChanges([product, amount('83.6'), without], ten)).toEqual({ result: without, clash: false });
});

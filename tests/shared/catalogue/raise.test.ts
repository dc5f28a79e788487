import { expect, it } from 'vitest';
import { compareGrids, describeDifference, likelyTypos } from '../../../shared/catalogue/compare-grids.ts';
import { raiseAmounts, raiseCents, raisePart } from '../../../shared/catalogue/raise.ts';

const five = { basis_points: 500, whole_euros: false };

it('rounds a raised price once', () => {
  expect([1010, -1010, 99_300].map((cents) => raiseCents(cents, five))).toEqual([1061, -1061, 104_265]);
  // 1,4952 is not first made 1,50.
  expect(raiseCents(144, { basis_points: 383, whole_euros: true })).toBe(100);
});

it.each([
  ['74.5', '78.23'],
  ['-90', '-94.5'],
  ['32 * fd(breedte) / 1000', '33.6 * fd(breedte) / 1000'],
  ['69 * Doek oppervlakte', '72.45 * Pantseroppervlak'],
  ['-195 + 12 * fd(a)', '(-195 + 12 * fd(a)) * 1.05'],
  ['0.0125 * fd(a) / 1000', '(0.0125 * fd(a) / 1000) * 1.05'],
])('raises the amount %s', (amount, raised) => {
  const share = { label: 'b', percent: 8, of: ['a'] };
  expect(raiseAmounts({ features: [], price: [{ amount }, share] }, five).price).toEqual([{ amount: raised }, share]);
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

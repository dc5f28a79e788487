import { expect, it } from 'vitest';
import { fittingUnit, namesake } from '../../../../portal/server/catalogue/book/fit.ts';

const GRIDS = [
  'rolluik-38.csv',
  'rolluik-380.csv',
  'Crème (2026).xlsx',
  'doek 2025.csv',
  'doek 2026.csv',
  'arm-2500.csv',
];

it.each([
  ['ROLLUIK_38.XLSX', 'rolluik-38.csv'],
  ['2027 Rolluik38 (1).csv', 'rolluik-38.csv'],
  ['cre\u0300me 2027.csv', 'Crème (2026).xlsx'],
  ['doek 2026.xlsx', 'doek 2026.csv'],
  ['doek 2027.csv', null],
  ['arm-3000.csv', null],
  ['rolluik.csv', null],
  ['2027.csv', null],
])('%s is for the grid %s', (file, grid) => {
  expect(namesake(file, GRIDS)).toBe(grid);
});

it.each([
  [[100, 120, 160], 'cm'],
  [[1200, 1400], 'mm'],
  [[110, 120, 130], null],
  [[1000, 10_000], null],
])('the sizes %j are in %s', (rows, unit) => {
  const grid = (sizes: number[]) => ({ rows: sizes, columns: ['RAL'], cents: [] });
  expect(fittingUnit({ grid: grid(rows), unit: 'mm' }, grid([1000, 1200, 1400, 10_000, 100_000]))).toBe(unit);
});

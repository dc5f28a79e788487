import type { Grid, SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle, hasSizes, MILLIMETRES } from '../../../../shared/pricing/grid.ts';
import { fold } from '../../../../shared/text/fold.ts';

const words = (title: string): string => (fold(title).match(/\p{L}+|\d+/gu) ?? []).join(' ');
/** Without a year, or the number that a browser gives a second download. */
const timeless = (title: string): string => words(title.replace(/ \(\d\)$|(?<!\d)20[2-4]\d(?!\d)/g, ' '));

/** The grid, list or table that a file or sheet is named after, if there is just one. */
export function namesake(name: string, grids: string[]): string | null {
  for (const key of [fold, words, timeless]) {
    const wanted = key(gridTitle(name));
    const [first, second] = grids.filter((grid) => wanted !== '' && key(gridTitle(grid)) === wanted);
    if (first) return second ? null : first;
  }
  return null;
}

/** A grid that was read in one unit, as if it had been read in another. */
export function inUnit(grid: Grid, from: SizeUnit, to: SizeUnit): Grid {
  const scaled = (sizes: number[]): number[] => sizes.map((size) => (size * MILLIMETRES[to]) / MILLIMETRES[from]);
  const size = <T>(label: T): T => (typeof label === 'number' ? (scaled([label])[0] as T) : label);
  return {
    ...grid,
    rows: scaled(grid.rows),
    columns: hasSizes(grid.columns) ? scaled(grid.columns) : grid.columns,
    ...(grid.requests && { requests: grid.requests.map(([row, column]) => [size(row), size(column)]) }),
  };
}

/** The one unit in which most sizes of a file are those of the grid that it replaces. */
export function fittingUnit(read: { grid: Grid; unit: SizeUnit }, current: Grid): SizeUnit | null {
  const sizesOf = ({ rows, columns }: Grid): number[] => (hasSizes(columns) ? [...rows, ...columns] : rows);
  const known = new Set(sizesOf(current));
  const [first = null, second] = (['mm', 'cm'] as const).filter((unit) => {
    const sizes = sizesOf(inUnit(read.grid, read.unit, unit));
    return sizes.every(Number.isInteger) && sizes.filter((size) => known.has(size)).length > sizes.length / 2;
  });
  return second ? null : first;
}

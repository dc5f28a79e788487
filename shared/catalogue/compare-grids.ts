import type { Grid } from '../pricing/catalogue.ts';
import { type GridPlace, suspectCells } from '../pricing/grid.ts';
import { counted } from '../text/numbers.ts';

/** The price that another grid has at the same size and column; null where it has none. */
export function priceLookup(grid: Grid | null): (row: number, column: number | string) => number | null {
  const key = (column: number | string): string => String(column).toLowerCase();
  const rows = new Map(grid?.rows.map((size, index) => [size, index]));
  const columns = new Map(grid?.columns.map((column, index) => [key(column), index]));
  return (row, column) => grid?.cents[rows.get(row) ?? -1]?.[columns.get(key(column)) ?? -1] ?? null;
}

/** The cells that cost less than a smaller size, or that have doubled or halved since `before`. */
export function likelyTypos(before: Grid | null, grid: Grid): GridPlace[] {
  const was = priceLookup(before);
  const drops = new Set(suspectCells(grid).map(({ row, column }) => row * grid.columns.length + column));
  return grid.rows.flatMap((size, row) =>
    grid.columns.flatMap((label, column) => {
      const [old, now] = [was(size, label), grid.cents[row]?.[column] ?? null];
      const jumps = old && now !== null && (now / old >= 2 || now / old <= 0.5);
      return jumps || drops.has(row * grid.columns.length + column) ? { row, column } : [];
    }),
  );
}

export interface GridDifference {
  changed: number;
  added: number;
  removed: number;
  /** The smallest and largest change of a price, as a share: 0.05 is 5% up. Null when there is none. */
  range: [number, number] | null;
}

export function compareGrids(before: Grid | null, after: Grid): GridDifference {
  const was = priceLookup(before);
  const removed = before?.cents.flat().filter((cents) => cents !== null).length ?? 0;
  const found: GridDifference = { changed: 0, added: 0, removed, range: null };
  after.rows.forEach((size, row) => {
    after.columns.forEach((label, column) => {
      const [old, now] = [was(size, label), after.cents[row]?.[column] ?? null];
      if (now === null) return;
      if (old === null) found.added++;
      else found.removed--;
      if (old === null || old === now) return;
      found.changed++;
      if (old === 0) return;
      const share = now / old - 1;
      found.range = [Math.min(share, found.range?.[0] ?? share), Math.max(share, found.range?.[1] ?? share)];
    });
  });
  return found;
}

const percent = new Intl.NumberFormat('nl-NL', {
  style: 'percent',
  maximumFractionDigits: 1,
  signDisplay: 'exceptZero',
});

export const formatShare = (share: number): string => percent.format(share);

/** In Dutch, a phrase per kind of change. */
export function describeDifference({ changed, added, removed, range }: GridDifference): string[] {
  const shares = range ? ` (${[...new Set(range.map(formatShare))].join(' tot ')})` : '';
  return [
    changed > 0 && `${counted(changed, 'prijs', 'prijzen')} gewijzigd${shares}`,
    added > 0 && `${counted(added, 'prijs', 'prijzen')} nieuw`,
    removed > 0 && `${counted(removed, 'prijs', 'prijzen')} vervallen`,
  ].filter((phrase) => phrase !== false);
}

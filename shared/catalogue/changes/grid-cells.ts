import type { Grid } from '../../pricing/catalogue.ts';

/** Cents, no price, or on request. Undefined lies outside the grid. */
export type GridCell = number | null | 'request' | undefined;

/** Reads a grid by size and by width or heading, so that two grids can be laid over each other. */
export function cellsBySize(grid: Grid): (row: number, column: number | string) => GridCell {
  const key = (column: number | string): string => String(column).toLowerCase();
  const rows = new Map(grid.rows.map((size, at) => [size, at]));
  const columns = new Map(grid.columns.map((column, at) => [key(column), at]));
  const requests = new Set(grid.requests?.map(([row, column]) => `${row} ${key(column)}`));
  return (row, column) => {
    const cell = grid.cents[rows.get(row) ?? -1]?.[columns.get(key(column)) ?? -1];
    return cell === null && requests.has(`${row} ${key(column)}`) ? 'request' : cell;
  };
}

import type { Grid, GridRule, PriceRule, Product } from './catalogue.ts';

export const MAX_GRID_SIZES = 500;
export const MAX_SIZE_MM = 100_000;

/** In one of each unit that a file can state. */
export const MILLIMETRES = { mm: 1, cm: 10, m: 1000 };

export function isGridRule(rule: PriceRule): rule is GridRule {
  return 'grid' in rule;
}

/** Whether the columns are widths, and not the headings of a grid on one axis. */
export function hasSizes(columns: Grid['columns']): columns is number[] {
  return typeof columns[0] === 'number';
}

/** Where a heading stands in a grid on one axis, in any letter case; -1 when it does not. */
export function headingIndex(grid: Grid, heading: string): number {
  const wanted = heading.trim().toLowerCase();
  return grid.columns.findIndex((column) => String(column).toLowerCase() === wanted);
}

export function gridRules(product: Product): GridRule[] {
  return product.price.filter(isGridRule);
}

/** A grid's name is that of its file. People read it without the extension. */
export function gridTitle(name: string): string {
  return name.replace(/\.(csv|tsv|txt|xlsx)$/i, '');
}

export function mapPrices(grid: Grid, change: (cents: number) => number): Grid {
  return { ...grid, cents: grid.cents.map((row) => row.map((cents) => (cents === null ? null : change(cents)))) };
}

export function findGrid(grids: Record<string, Grid>, name: string): Grid | undefined {
  return Object.hasOwn(grids, name) ? grids[name] : undefined;
}

/** The sizes and amounts that a rule reads. On one axis, `columns` is null and each row has one cell. */
export interface RuleTable {
  rows: number[];
  columns: number[] | null;
  cents: (number | null)[][];
  /** The grid's own column that a column of `cents` is. */
  columnAt(column: number): number;
  /** A cell without a price reads 'op aanvraag'. */
  isRequest(row: number, column: number): boolean;
}

export function tableOf(rule: GridRule, grids: Record<string, Grid>): RuleTable {
  const grid = findGrid(grids, rule.grid);
  if (!grid) throw new Error(`The grid ${rule.grid} is missing`);
  const requests = new Set(grid.requests?.map(String));
  const table = (columns: number[] | null, cents: Grid['cents'], columnAt: RuleTable['columnAt']): RuleTable => ({
    rows: grid.rows,
    columns,
    cents,
    columnAt,
    isRequest: (row, column) => requests.has(`${grid.rows[row]},${grid.columns[columnAt(column)]}`),
  });
  if (rule.columns !== undefined && hasSizes(grid.columns)) return table(grid.columns, grid.cents, (column) => column);
  const index = headingIndex(grid, rule.column ?? '');
  if (index < 0) throw new Error(`The grid ${rule.grid} does not fit the price rule ${rule.label}`);
  return table(
    null,
    grid.cents.map((row) => [row[index] ?? null]),
    () => index,
  );
}

/** Swaps the axes of a grid on two. */
export function transpose(grid: Grid): Grid {
  if (!hasSizes(grid.columns)) return grid;
  const cents = grid.columns.map((_, column) => grid.cents.map((row) => row[column] ?? null));
  const requests = grid.requests?.map(([row, column]): [number, number] => [Number(column), row]);
  return { ...grid, columns: grid.rows, rows: grid.columns, cents, ...(requests && { requests }) };
}

export interface GridPlace {
  row: number;
  column: number;
}

/** Likely typing errors: the cells that cost less than the next smaller size. A deduction grows the other way. */
export function suspectCells(grid: Grid): GridPlace[] {
  const twoAxes = hasSizes(grid.columns);
  return grid.cents.flatMap((cells, row) =>
    cells.flatMap((cents, column) => {
      const smaller = [grid.cents[row - 1]?.[column], twoAxes ? cells[column - 1] : null];
      const drops = cents !== null && smaller.some((other) => Math.abs(cents) < Math.abs(other ?? 0));
      return drops ? { row, column } : [];
    }),
  );
}

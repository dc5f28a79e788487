import type { Grid, GridRule, PriceRule } from './catalogue.ts';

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

export function findGrid(grids: Record<string, Grid>, name: string): Grid | undefined {
  return Object.hasOwn(grids, name) ? grids[name] : undefined;
}

/** The sizes and amounts that a rule reads. On one axis, `columns` is null and each row has one cell. */
export interface RuleTable {
  rows: number[];
  columns: number[] | null;
  cents: (number | null)[][];
}

export function tableOf(rule: GridRule, grids: Record<string, Grid>): RuleTable {
  const grid = findGrid(grids, rule.grid);
  if (!grid) throw new Error(`The grid ${rule.grid} is missing`);
  if (rule.columns !== undefined && hasSizes(grid.columns)) return { ...grid, columns: grid.columns };
  const index = headingIndex(grid, rule.column ?? '');
  if (index < 0) throw new Error(`The grid ${rule.grid} does not fit the price rule ${rule.label}`);
  return { rows: grid.rows, columns: null, cents: grid.cents.map((row) => [row[index] ?? null]) };
}

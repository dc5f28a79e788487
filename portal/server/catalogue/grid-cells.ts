import { ON_REQUEST } from '../../../shared/engine/link/cells.ts';
import type { Grid } from '../../../shared/pricing/catalogue.ts';
import { type GridOptions, type GridReading, readGrid } from '../core/sheets/read-grid.ts';
import type { Sheet } from '../core/sheets/sheet.ts';

/** The grid with the sizes whose cell reads 'op aanvraag'. */
export function withRequests({ grid, cellAt }: Pick<GridReading, 'grid' | 'cellAt'>): Grid {
  const requests: Grid['requests'] = [];
  for (const [row, size] of grid.rows.entries()) {
    for (const [column, label] of grid.columns.entries()) {
      const cell = grid.cents[row]?.[column] === null && cellAt(row, column)?.cell;
      if (typeof cell === 'string' && ON_REQUEST.test(cell)) requests.push([size, label]);
    }
  }
  return requests.length > 0 ? { ...grid, requests } : grid;
}

/** `readGrid`, with its requests. */
export function traceGrid(sheets: Sheet[], options: GridOptions): GridReading {
  const reading = readGrid(sheets, options);
  return { ...reading, grid: withRequests(reading) };
}

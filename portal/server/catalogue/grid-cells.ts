import { ON_REQUEST } from '../../../shared/engine/link/cells.ts';
import type { Grid, SizeUnit } from '../../../shared/pricing/catalogue.ts';
import { MILLIMETRES } from '../../../shared/pricing/grid.ts';
import { sizeOf, topDimension } from '../core/sheets/grid-labels.ts';
import { findLayout, findTurnedLayout, type Placed } from '../core/sheets/grid-layout.ts';
import { type GridOptions, type GridReading, readGrid } from '../core/sheets/read-grid.ts';
import { type Cell, cellKey, type Sheet } from '../core/sheets/sheet.ts';
import { hasTable, readTable } from '../core/sheets/table.ts';

export interface TracedGrid extends GridReading {
  /** Where a price was written, by its row and column in the grid. */
  cellAt(row: number, column: number): (Placed & { sheet: string | null }) | undefined;
}

const ROW_PER_PRICE = {
  width: { names: ['breedte', 'b', 'width', 'breite'], required: true },
  height: { names: ['hoogte', 'uitval', 'h', 'height', 'drop', 'höhe'], required: true },
  price: {
    names: ['prijs', 'adviesprijs', 'bedrag', 'price', 'preis', 'prijs incl. btw', 'prijs excl. btw'],
    required: true,
  },
};

/** Each cell of a sheet's prices, with the size of its row and the size or heading of its column as they are written. */
function pricesOn(sheet: Sheet, headings?: boolean): { row: Cell; column: Cell; isHeading?: boolean; price: Placed }[] {
  if (hasTable(sheet, ROW_PER_PRICE)) {
    const { rows, columns } = readTable([sheet], ROW_PER_PRICE);
    return rows.map(({ number, cells }) => ({
      row: cells.height,
      column: cells.width,
      price: { cell: cells.price, row: number, column: columns.price },
    }));
  }
  const layout = findLayout(sheet.rows, headings) ?? findTurnedLayout(sheet.rows);
  const turned = layout && !layout.headings && topDimension(layout.labels) === 'height';
  return (layout?.blocks ?? []).flatMap(({ top, side, cells }) =>
    cells.flatMap((line, down) =>
      line.map((own, across) => {
        const first = sheet.look?.merged.get(cellKey(own.row, own.column));
        const [row = '', column = ''] = turned
          ? [top[across]?.cell, side[down]?.cell]
          : [side[down]?.cell, top[across]?.cell];
        const price = first ? { ...first, cell: sheet.rows[first.row - 1]?.[first.column - 1] ?? '' } : own;
        return { row, column, isHeading: layout?.headings, price };
      }),
    ),
  );
}

/** `readGrid`, and also which cells read 'op aanvraag' and where each price stood. */
export function traceGrid(sheets: Sheet[], options: GridOptions): TracedGrid {
  const reading = readGrid(sheets, options);
  const { rows, columns, cents } = reading.grid;
  const unit: SizeUnit = options.unit ?? reading.statedUnit ?? 'mm';
  const millimetres = (cell: Cell): number => {
    const size = sizeOf(cell);
    return size ? Math.round(size.value * MILLIMETRES[size.unit ?? unit]) : 0;
  };
  const read = sheets.filter(({ name }) => !options.sheet || name === options.sheet);
  let traced: Map<string, ReturnType<TracedGrid['cellAt']>> | undefined;
  // Most readings never ask.
  const cellAt: TracedGrid['cellAt'] = (row, column) => {
    traced ??= new Map(
      read.flatMap((sheet) =>
        pricesOn(sheet, options.headings).map(({ row, column, isHeading, price }) => {
          const label = isHeading ? `${column}`.replace(/\s+/g, ' ') : millimetres(column);
          return [`${millimetres(row)} ${label}`, { ...price, sheet: sheet.name }] as const;
        }),
      ),
    );
    return traced.get(`${rows[row]} ${columns[column]}`);
  };
  const isRequest = (cell: Cell = ''): boolean => typeof cell === 'string' && ON_REQUEST.test(cell);
  const requests: Grid['requests'] = [];
  if (read.some((sheet) => sheet.rows.some((row) => row.some(isRequest)))) {
    for (const [row, size] of rows.entries()) {
      for (const [column, label] of columns.entries()) {
        if (cents[row]?.[column] === null && isRequest(cellAt(row, column)?.cell)) requests.push([size, label]);
      }
    }
  }
  return { ...reading, grid: requests.length > 0 ? { ...reading.grid, requests } : reading.grid, cellAt };
}

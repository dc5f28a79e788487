import { decimalOf, isNoPrice } from '../../../../shared/pricing/amount-cells.ts';
import { type AxisLabels, dimensionsIn, sizeOf } from './grid-labels.ts';
import { type Cell, isBlank, type SheetFault } from './sheet.ts';
import { isUnitsRow } from './table.ts';
import { GRID } from './texts.ts';

/** A cell with its place, from 1. */
export interface Placed {
  cell: Cell;
  row: number;
  column: number;
}

/** A rectangle of prices with the labels of its sides. A grid is one block or several. */
export interface Block {
  top: Placed[];
  side: Placed[];
  cells: Placed[][];
}

export interface Layout {
  /** The top holds headings, not sizes. */
  headings: boolean;
  blocks: Block[];
  labels: AxisLabels;
  notes: SheetFault[];
  /** Where the grid was read as a table, which knows this itself. */
  unread?: SheetFault[];
}

interface Line {
  number: number;
  cells: Cell[];
}

const HEADER_ROWS = 60;
const SIZE_HEADING = /^(breedte|hoogte|uitval|width|height)( \(?[cm]m\)?)?$/i;
const isSize = (cell: Cell | undefined): boolean => sizeOf(cell) !== null;
const isNumber = (cell: Cell): boolean => cell !== '' && (decimalOf(cell) !== null || isSize(cell));
const place = (line: Line, column: number): Placed => ({
  cell: line.cells[column] ?? '',
  row: line.number,
  column: column + 1,
});

/** Finds the prices between a sheet's titles and footnotes. It judges no cell: what is out of place stays in. */
export function findLayout(rows: Cell[][], headings?: boolean): Layout | null {
  const lines = rows.map((cells, index) => ({ number: index + 1, cells })).filter(({ cells }) => !isBlank(cells));
  for (const [index, line] of lines.slice(0, HEADER_ROWS).entries()) {
    const found = asHeader(line, lines.slice(index + 1, index + 6), headings);
    if (!found) continue;
    const { side } = found;
    const named = line.cells.findIndex((cell) => SIZE_HEADING.test(String(cell)));
    if (found.headings && named > side && dimensionsIn(line.cells[side]).length === 0) {
      return withSizesFirst(rows, side, named);
    }
    const body = lines.slice(index + 1);
    const start = body.findIndex(({ cells }) => cells.some(isNumber));
    const previous = lines[index - 1];
    const labels = {
      corner: line.cells.slice(0, side + 1).findLast((cell) => cell !== '') ?? '',
      above: previous?.number === line.number - 1 ? previous.cells.slice(side + 1) : [],
      beside: body.slice(0, 200).flatMap(({ cells }, at) => cells.slice(0, at < start ? side + 1 : side)),
    };
    return { headings: found.headings, labels, ...splitBlocks(line, body, side, found.headings) };
  }
  return null;
}

function asHeader(line: Line, below: Line[], headings?: boolean): { side: number; headings: boolean } | null {
  const side = Math.min(...below.map(({ cells }) => cells.findIndex(isNumber)).filter((column) => column >= 0));
  if (side === Infinity || isSize(line.cells[side]) || isUnitsRow(line.cells)) return null;
  const top = line.cells.slice(side + 1).filter((cell) => cell !== '');
  const sizes = top.filter(isSize).length;
  const next = below.find(({ cells }) => !isUnitsRow(cells) && !isBlank(cells.slice(side + 1)));
  const leadsRows = isSize(next?.cells[side]);
  if (!headings && sizes > 0 && sizes * 2 >= top.length) {
    const adjacent = line.cells.some((cell, column) => column > side && isSize(cell) && isSize(line.cells[column + 1]));
    return leadsRows || adjacent ? { side, headings: false } : null;
  }
  // A first row with a mistyped size must not pass for the sizes along the top.
  const label = next?.cells[side];
  const headsAll = next?.cells.every((cell, column) => cell === '' || (line.cells[column] ?? '') !== '');
  const named = dimensionsIn(line.cells[side]).length > 0 && dimensionsIn(label).length === 0;
  const mistyped = sizes === 0 && headsAll && (named || /^\d/.test(String(label)));
  return top.length > 0 && (leadsRows || mistyped) ? { side, headings: true } : null;
}

function splitBlocks(first: Line, body: Line[], side: number, headings: boolean): Pick<Layout, 'blocks' | 'notes'> {
  let current = { header: first, lines: [] as Line[] };
  const groups = [current];
  const notes: SheetFault[] = [];
  const seen = new Set<number | undefined>();
  const lastRow = body.findLastIndex(({ cells }) => isSize(cells[side]));

  body.forEach((line, index) => {
    const label = line.cells[side] ?? '';
    const rest = line.cells.slice(side + 1);
    const startsBlock = (): boolean => {
      if (rest.join() === current.header.cells.slice(side + 1).join()) return true;
      const sameCorner = label !== '' && label === first.cells[side];
      if (headings) return sameCorner;
      const following = body.slice(index + 1, index + 3).find(({ cells }) => cells.some(isNumber));
      return rest.some(isSize) && (sameCorner || seen.has(sizeOf(following?.cells[side])?.value ?? 0));
    };
    if (isSize(label)) {
      seen.add(sizeOf(label)?.value);
      current.lines.push(line);
    } else if (startsBlock()) {
      current = { header: line, lines: [] };
      groups.push(current);
    } else if (rest.some(isNumber)) {
      const remark = line.cells.slice(0, side + 1).find((cell) => /^[^\d#]*\p{L}{4}/u.test(String(cell)));
      const isFootnote = index > lastRow && remark !== undefined && !/^\D{0,12}\d+( ?[cm]m)?$/.test(String(label));
      if (isFootnote) notes.push({ row: line.number, column: side + 1, cause: GRID.skipped(remark) });
      else current.lines.push(line);
    }
  });
  return { blocks: groups.map(({ header, lines }) => toBlock(header, lines, side, headings)), notes };
}

function toBlock(header: Line, lines: Line[], side: number, headings: boolean): Block {
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  const holdsPrices = (column: number): boolean => {
    const title = header.cells[column] ?? '';
    if (headings ? title !== '' && title !== header.cells[side] : isSize(title)) {
      const cells = lines.map((line) => line.cells[column] ?? '');
      return !headings || cells.some((cell) => isNumber(cell) || /^\d/.test(String(cell))) || cells.every(isNoPrice);
    }
    // Remarks and the sizes repeated on the right are not prices.
    return lines.some(({ cells }) => {
      const cell = cells[column] ?? '';
      return isNumber(cell) && sizeOf(cell)?.value !== sizeOf(cells[side])?.value;
    });
  };
  const columns = Array.from({ length: width }, (_, column) => column).filter((at) => at > side && holdsPrices(at));
  return {
    top: columns.map((column) => place(header, column)),
    side: lines.map((line) => place(line, side)),
    cells: lines.map((line) => columns.map((column) => place(line, column))),
  };
}

/** The same for a table on one axis whose sizes run along the top, with its places turned back. */
export function findTurnedLayout(rows: Cell[][]): Layout | null {
  const start = rows.findIndex((row) => row.filter(isSize).length > 1);
  const body = start < 0 ? [] : rows.slice(start, start + HEADER_ROWS);
  const turned = (body[0] ?? []).map((_, column) => body.map((row) => row[column] ?? ''));
  const layout = findLayout(turned);
  if (!layout?.headings || layout.blocks[0]?.top.some(({ cell }) => /^\d/.test(String(cell)))) return null;
  return moved(layout, ({ cell, row, column }) => ({ cell, row: column + start, column: row }));
}

/** The same for a table on one axis whose sizes are not its first column. */
function withSizesFirst(rows: Cell[][], first: number, sizes: number): Layout | null {
  const origin = (column: number): number =>
    column === first ? sizes : column > first && column <= sizes ? column - 1 : column;
  const reordered = rows.map((row) =>
    Array.from({ length: Math.max(row.length, sizes + 1) }, (_, column) => row[origin(column)] ?? ''),
  );
  const layout = findLayout(reordered, true);
  return layout && moved(layout, (placed) => ({ ...placed, column: origin(placed.column - 1) + 1 }));
}

function moved(layout: Layout, back: (placed: Placed) => Placed): Layout {
  const blocks = layout.blocks.map(({ top, side, cells }) => ({
    top: top.map(back),
    side: side.map(back),
    cells: cells.map((row) => row.map(back)),
  }));
  return { ...layout, blocks, notes: layout.notes.map(({ cause }) => ({ cause })) };
}

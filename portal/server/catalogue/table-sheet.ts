import { numbersOf, textOf } from '../../../shared/catalogue/cells/numbers.ts';
import { CELL } from '../../../shared/catalogue/cells/texts.ts';
import { MAX_TABLE_CELLS, MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from '../../../shared/engine/limits.ts';
import { findName, type Table } from '../../../shared/engine/link/cells.ts';
import { pickSheet } from '../core/sheets/read.ts';
import { firstRow, isBlank, refuseFile, type Sheet } from '../core/sheets/sheet.ts';
import { type OpenSheet, readOpenSheet } from './open-sheet.ts';
import { BOOK } from './texts.ts';

const HEADER_ROWS = 50;

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] >= best[1] ? next : best), [0, 0])[0];
}

/**
 * The first row that heads every column, of which the corner may be empty; or -1. A title that is as wide is told by
 * the empty row below it, and by the `expected` headings that stand below that.
 */
function findHeader(sheet: Sheet, expected: string[]): { header: number; corner: number } {
  const { rows } = sheet;
  const filled = rows.map((row) => row.flatMap((cell, at) => (cell === '' ? [] : at)));
  const body = filled.filter((columns) => columns.length > 1);
  const [corner, last] = [0, -1].map((end) => commonest(body.map((columns) => columns.at(end) ?? 0))) as [
    number,
    number,
  ];
  const used = [...new Set(body.flat())].filter((at) => at > corner && at <= last);
  const heads = (at: number): boolean =>
    (filled[at]?.length ?? 0) > 1 && used.every((column) => filled[at]?.includes(column));
  const top = [...rows.slice(0, firstRow(sheet) + HEADER_ROWS).keys()];
  const first = top.find(heads) ?? -1;
  const gap = top.find((at) => at > first && isBlank(rows[at] ?? [])) ?? Infinity;
  const second = top.find((at) => at > gap && heads(at));
  const named = (at: number): boolean =>
    expected.some((name) => findName((rows[at] ?? []).slice(corner + 1).map(textOf), name) >= 0);
  return { header: second !== undefined && gap - first < 5 && !named(first) && named(second) ? second : first, corner };
}

/** A lookup table, or a `SheetError`. `expected` are the headings that its lookups may ask for. */
export function readLookupTable(sheets: Sheet[], expected: string[] = []): { table: Table; sheet: OpenSheet } {
  const found = pickSheet(sheets, (candidate) => findHeader(candidate, expected).header >= 0);
  const { header, corner } = findHeader(found, expected);
  if (header < 0) refuseFile(BOOK.noHeader);
  const width = found.rows[header]?.filter((cell) => cell !== '').length ?? 0;
  const height = found.rows.slice(header + 1).filter((row) => !isBlank(row)).length;
  if (height > MAX_TABLE_ROWS || width > MAX_TABLE_COLUMNS || width * height > MAX_TABLE_CELLS)
    refuseFile(CELL.tableTooLarge);

  const sheet = readOpenSheet(found, header, () => true, corner);
  const read = numbersOf(sheet.rows.flatMap(({ cells }) => cells));
  const columns = sheet.headings.map((_, at) => read(sheet.rows.map(({ cells }) => cells[at] ?? '')));
  const headings = sheet.headings.flatMap((heading) => read([heading]));
  return { sheet, table: { headings, cells: sheet.rows.map((_, row) => columns.map((column) => column[row] ?? '')) } };
}

import { fold } from '../../../../../shared/text/fold.ts';
import type { Cell } from '../sheet.ts';
import { isUnitsRow } from '../table.ts';
import { MAX_GAP, type Page, type Range, span } from './page.ts';
import { isCorner, isNumber, isPriceLike, isSize, namesColumn } from './words.ts';

/** Rows under a row of headings, which is its top. */
export interface ListRegion {
  range: Range;
  /** The rows with one text that head the rows after them. */
  sections: number[];
}

const isText = (cell: Cell): boolean => cell !== '' && !isPriceLike(cell);
const key = (cell: Cell): string => fold(String(cell));

/** The list or table whose headings start at this cell, if there is one. */
export function listRegionAt(page: Page, top: number, start: number): ListRegion | null {
  const heading = page.at(top, start);
  if (!isText(heading) || String(heading).endsWith(':')) return null;
  const first = span(top + 1, top + 3).find((row) => [0, 1].every((next) => hasRow(page, row, start, next))) ?? 0;
  const holds = (column: number): boolean => column > 0 && page.at(first, column) !== '';
  let right = start;
  for (let column = start + 1; page.at(top, column) !== '' || holds(column); column++) {
    // A narrow list goes on beside itself.
    if (key(page.at(top, column)) === key(heading)) break;
    right = column;
  }
  // The corner of a cross table is often empty.
  const left = page.at(top, start - 1) === '' && holds(start - 1) && !page.isTaken(top, start - 1) ? start - 1 : start;
  const header = span(left, right).map((column) => page.at(top, column));
  const headings = header.filter((cell) => cell !== '');
  if (!first || headings.length < 2 || headings.length * 2 <= header.length) return null;
  // A headless row of prices has one text, where headings have more, or sizes.
  if (headings.filter(isText).length < 2 && headings.length < 3) return null;
  const { bottom, sections } = rowsUnder(page, top, left, header);
  return bottom > top ? { range: { top, left, bottom, right }, sections } : null;
}

/** The first row of a list has its first cell and another; a heading within it has only one. */
function hasRow(page: Page, row: number, start: number, which: number): boolean {
  const cells = span(Math.max(1, start - 1), start + 5).filter((column) => page.at(row, column) !== '');
  return cells.length > which && (cells[0] ?? 0) <= start + 1;
}

function rowsUnder(page: Page, top: number, left: number, header: Cell[]): { bottom: number; sections: number[] } {
  const cellsOf = (row: number): Cell[] => header.map((_, at) => page.at(row, left + at));
  const numeric = header.map(() => 0);
  const sections: number[] = [];
  let [bottom, count, pending]: [number, number, number[]] = [top, 0, []];

  function startsAnother(row: number, cells: Cell[], apart: boolean): boolean {
    const filled = cells.filter((cell) => cell !== '');
    const rest = (page.rows[row - 1] ?? []).slice(left, left + header.length + 2);
    const corner = cells.findIndex(isCorner);
    // The sizes along the top of a grid.
    const sizes = rest.filter(isSize).length;
    if (corner >= 0 && !cells.slice(0, corner).some(isNumber) && isSize(page.at(row, left + corner + 1))) {
      if (isSize(page.at(row + 1, left + corner)) || (apart && sizes > 1)) return true;
    }
    if (cells[0] === '' && sizes > 1 && !rest.some(isText) && isSize(page.at(row + 1, left)))
      return apart || count === 0;
    const named = filled.filter((cell) => namesColumn(cell) || isCorner(cell)).length;
    if (filled.every(isText) && named > (apart ? 0 : 1) && (named > 1 || String(cells[0]).length > 1)) return true;
    if (count === 0 || isUnitsRow(cells)) return false;
    // Words where the rows so far have numbers, or more columns than they have.
    const odd = cells.filter((cell, at) => isText(cell) && (numeric[at] ?? 0) > count / 2).length;
    const wider = page.at(row, left + header.length) !== '';
    if (apart) return wider || (odd > 0 && (filled.every(isText) || odd > 1 || pending.length > 0));
    return odd > 0 && filled.every(isText) && cellsOf(row + 1).some(isNumber) && (wider || named > 0);
  }

  for (let row = top + 1; row <= Math.min(bottom + MAX_GAP + 1, page.rows.length); row++) {
    if (page.isTaken(row, left) || page.isTaken(row, left + header.length - 1)) break;
    const cells = cellsOf(row);
    const filled = cells.filter((cell) => cell !== '');
    if (filled.length === 0) continue;
    if (filled.length === 1 && isText(filled[0] ?? '')) {
      pending.push(row);
      continue;
    }
    // Headings are repeated on each page; under a title of their own they start another list.
    if (cells.map(key).join() === header.map(key).join()) {
      if (pending.length > 0) break;
    } else if (startsAnother(row, cells, row > bottom + 1)) break;
    cells.forEach((cell, at) => {
      numeric[at] = (numeric[at] ?? 0) + Number(isNumber(cell));
    });
    sections.push(...pending);
    [bottom, count, pending] = [row, count + 1, []];
  }
  return { bottom, sections };
}

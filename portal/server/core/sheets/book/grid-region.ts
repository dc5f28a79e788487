import { sizeOf } from '../grid-labels.ts';
import type { Cell } from '../sheet.ts';
import { isTotal, isUnitsRow } from '../table.ts';
import { MAX_GAP, type Page, type Range, span } from './page.ts';
import { isCorner, isNumber, isPriceLike, isSize, isWord, namesColumn, namesPrice } from './words.ts';

/** Prices under a row of sizes, which is its top. */
export interface GridRegion {
  range: Range;
  /** The column of the first size along the top. */
  first: number;
  /** The column of the sizes down the side, or else of the rows' names. */
  side: number;
  twoAxes: boolean;
  /** Each row of prices, with the text that stands on a row of its own just over it. */
  lines: { row: number; section?: string }[];
  /** A row of words under the sizes, such as `Band`, `Motor`, `Band`, `Motor`. */
  subheader?: number;
}

type Frame = Pick<GridRegion, 'first' | 'side' | 'twoAxes'> & Pick<Range, 'top' | 'left'>;

const MAX_LABEL_COLUMNS = 4;
const PROBED_ROWS = 8;
const filled = (cells: Cell[]): Cell[] => cells.filter((cell) => cell !== '');

function isOrdered(cells: Cell[]): boolean {
  const sizes = filled(cells).map((cell) => sizeOf(cell)?.value ?? Number.NaN);
  const steps = sizes.slice(1).map((size, at) => Math.sign(size - (sizes[at] ?? 0)));
  return sizes.length > 0 && steps.every((step) => step === steps[0] && Math.abs(step) === 1);
}

/** The grid whose sizes along the top start at this cell, if there is one. */
export function gridRegionAt(page: Page, top: number, first: number): GridRegion | null {
  let right = first;
  while (isSize(page.at(top, right + 1))) right++;
  const frame = frameAt(page, top, first, right);
  if (!frame) return null;
  // The rows say how wide it is, and its whole width says again which rows are its own.
  const narrow = linesUnder(page, frame, right);
  if (narrow.lines.length === 0) return null;
  right = rightEdge(page, frame, narrow.lines);
  const { bottom, ...rows } = linesUnder(page, frame, right);
  return rows.lines.length > 0 ? { ...frame, ...rows, range: { top, left: frame.left, bottom, right } } : null;
}

/** Finds the labels on the left, going by the first rows of prices. */
function frameAt(page: Page, top: number, first: number, right: number): Frame | null {
  const priced = (row: number): boolean =>
    span(first, right + 1).some((column) => isPriceLike(page.at(row, column))) || isSize(page.at(row, first - 1));
  const start = span(top + 1, top + 5).find(priced);
  if (!start) return null;
  const after = span(start, start + PROBED_ROWS).find((row) => !priced(row)) ?? start + PROBED_ROWS;
  const probe = (column: number): Cell[] => filled(span(start, after - 1).map((row) => page.at(row, column)));

  const labels: number[] = [];
  for (let column = first - 1; column >= Math.max(1, first - MAX_LABEL_COLUMNS); column--) {
    if (page.isTaken(top, column) || page.isTaken(start, column)) break;
    if (probe(column).length > 0 || page.at(top, column) !== '') labels.unshift(column);
    else if (labels.length > 0) break;
  }
  const headings = labels.map((column) => page.at(top, column));
  const named = labels.filter((column) => isCorner(page.at(top, column)) || isCorner(page.at(top + 1, column)));
  const isTable = headings.filter(isWord).length > 1 || headings.some((cell) => namesColumn(cell) && !namesPrice(cell));
  if (headings.some(isSize) || (named.length === 0 && isTable)) return null;
  if (named.length === 0 && span(first, first + 3).filter((column) => isSize(page.at(top, column))).length < 2) {
    if (headings.some(isWord)) return null;
  }

  const sized = labels.filter((column) => {
    const cells = probe(column);
    return cells.some(isSize) && (isSize(cells[0] ?? '') || !isWord(cells[0] ?? '') || cells.slice(1).every(isSize));
  });
  const side = sized.find((column) => named.includes(column)) ?? sized[0] ?? labels.findLast((at) => probe(at).length);
  return side ? { top, left: labels[0] ?? side, first, side, twoAxes: sized.length > 0 } : null;
}

function linesUnder(
  page: Page,
  frame: Frame,
  right: number,
): Pick<GridRegion, 'lines' | 'subheader'> & { bottom: number } {
  const { top, left, first, side, twoAxes } = frame;
  const cellsOf = (row: number, from: number, to: number): Cell[] => span(from, to).map((at) => page.at(row, at));
  const header = cellsOf(top, first, right).join();
  const lines: GridRegion['lines'] = [];
  const seen = new Set<number | undefined>();
  let [bottom, subheader, section]: [number, number?, string?] = [top];

  function startsAnother(row: number, label: Cell, values: Cell[], apart: boolean): boolean {
    const corner = page.at(top, side);
    if (values.join() === header || isCorner(label) || (label !== '' && label === corner)) return true;
    if (lines.length === 0 || !isOrdered(values)) return false;
    const next = span(row + 1, row + 3).find((at) => cellsOf(at, side, right).some(isNumber)) ?? 0;
    if (twoAxes && isSize(page.at(next, side)) && seen.has(sizeOf(page.at(next, side))?.value)) return true;
    if (!apart || !next || namesPrice(label)) return false;
    const round = filled(values).every((cell) => (sizeOf(cell)?.value ?? 1) % 10 === 0);
    return filled(cellsOf(row, left, first - 1)).length === 0 || (round && isWord(label));
  }

  for (let row = top + 1; row <= Math.min(bottom + MAX_GAP + 1, page.rows.length); row++) {
    if (page.isTaken(row, left) || page.isTaken(row, right)) break;
    const [label, labels, values] = [page.at(row, side), cellsOf(row, left, first - 1), cellsOf(row, first, right)];
    const texts = filled([...labels, ...values]);
    if (texts.length === 0) continue;
    if (isTotal(page.at(row, left - 1)) || labels.some(isTotal)) break;
    const apart = row > bottom + 1;
    // A row that comes in from the left is that of a wider table.
    if (apart && [row, row + 1].some((at) => isPriceLike(page.at(at, left - 1)) || isCorner(page.at(at, left - 1))))
      break;
    const prices = values.filter(isPriceLike).length;
    const words = filled(values).length - prices;

    if (twoAxes && isSize(label)) {
      const goesOn = (at: number): boolean => isSize(page.at(at, side)) && cellsOf(at, first, right).some(isPriceLike);
      if (prices === 0 && apart && (words > 0 || ![row + 1, row + 2].some(goesOn))) break;
      seen.add(sizeOf(label)?.value);
    } else if (lines.length === 0 && (prices === 0 || isUnitsRow(values))) {
      if (words > 1 && !isUnitsRow(values)) subheader = row;
      else if (isWord(texts[0] ?? '') && !isCorner(texts[0] ?? '') && !isUnitsRow(texts)) section = String(texts[0]);
      bottom = row;
      continue;
    } else if (prices === 0) {
      if (texts.length > 1) break;
      section = String(texts[0]);
      continue;
    } else if (startsAnother(row, label, values, apart)) {
      // The sizes may be repeated under the prices.
      if (values.join() === header && !apart && !cellsOf(row + 1, side, right).some(isNumber)) bottom = row;
      break;
    } else if (apart && words > 0) break;
    else if (twoAxes && isWord(label) && !isSize(page.at(row + 1, side))) {
      // One amount behind a remark is not a row of the grid.
      if (prices < Math.min(2, values.length)) break;
    }
    lines.push({ row, section });
    [bottom, section] = [row, undefined];
  }
  return { lines, subheader, bottom };
}

/** The last column before an empty one, or before the sizes down the side of the next grid. */
function rightEdge(page: Page, { top, first, side }: Frame, lines: GridRegion['lines']): number {
  const below = (column: number): Cell[] => lines.map(({ row }) => page.at(row, column));
  const isEmpty = (column: number): boolean => page.at(top, column) === '' && filled(below(column)).length === 0;
  const startsAnother = (column: number): boolean => {
    const heading = page.at(top, column);
    if (isSize(heading) || !span(column + 1, column + 2).some((at) => isSize(page.at(top, at)))) return false;
    if (isCorner(heading) || (heading !== '' && heading === page.at(top, side))) return true;
    return below(column)[0] === below(side)[0] && below(column)[1] === below(side)[1];
  };
  let right = first;
  for (let column = first + 1; !page.isTaken(top, column) && !startsAnother(column); column++) {
    if (!isEmpty(column)) right = column;
    else if (!isSize(page.at(top, column + 1))) break;
  }
  return right;
}

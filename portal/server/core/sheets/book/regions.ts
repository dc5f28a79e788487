import { dimensionsIn } from '../grid-labels.ts';
import { type Cell, refuseFile, type Sheet, type SheetFault } from '../sheet.ts';
import { UNREAD } from '../texts.ts';
import { runsOf } from '../unread.ts';
import { gridPieces } from './grid-pieces.ts';
import { gridRegionAt } from './grid-region.ts';
import { listPieces } from './list-pieces.ts';
import { listRegionAt } from './list-region.ts';
import { type Page, pageOf, type Range, span } from './page.ts';
import { limitFound, type Piece } from './piece.ts';
import { BOOK } from './texts.ts';
import { isCorner, isNumber, isSize, isWord } from './words.ts';

/** A rectangle of a sheet under one row of headings or sizes. */
export interface Region {
  range: Range;
  /** `sizes` has them along the top and down the side, `across` along the top alone; `headless` has neither. */
  shape: 'sizes' | 'across' | 'headings' | 'headless';
  /** The grids that it holds, if it is read as prices. */
  pieces: Piece[];
  unread: SheetFault[];
  /** Its rows that hold only a heading for the rows after them. */
  sections: number[];
  /** The lines of text over it, the nearest first, and those under it. */
  titles: string[];
  footnotes: string[];
}

export interface Survey {
  regions: Region[];
  /** All text outside the regions. */
  remarks: string[];
  /** Numbers outside the regions. */
  unread: SheetFault[];
}

type Bare = Omit<Region, 'titles' | 'footnotes'>;

/** Runs of cells that start no region; each costs a look at the rows under it. */
const MAX_TRIES = 30_000;
const TEXT_ROWS = 8;
/** Of a sheet's loose rows, so many are quoted. */
const MAX_LOOSE = 20;

/** Finds each region of a sheet, from the top left. Headings start one, so no empty row has to stand between two. */
export function surveySheet(sheet: Sheet): Survey {
  const page = pageOf(sheet);
  const found: Bare[] = [];
  const keep = (region: Bare | null): void => {
    if (!region) return;
    limitFound(found.push(region));
    page.take(region.range);
  };
  let tries = 0;
  page.rows.forEach((cells, at) => {
    for (let column = 1; column <= cells.length; column++) {
      if (cells[column - 1] === '' || page.at(at + 1, column - 1) !== '') continue;
      if (++tries > MAX_TRIES) refuseFile(BOOK.scattered);
      keep(regionAt(page, at + 1, column));
    }
  });
  for (const range of headless(page)) keep({ range, shape: 'headless', pieces: [], unread: [], sections: [] });

  const regions = found.map((region) => ({ ...region, ...textsAround(page, region.range) }));
  const titles = new Set(regions.flatMap((region) => region.titles));
  const unread = page.rows.flatMap((cells, at): SheetFault | [] => {
    const [text, column] = [lineOf(cells), cells.findIndex((cell) => cell !== '') + 1];
    const dated = cells.filter(isNumber).every((cell) => /^20\d\d$/.test(String(cell))) && titles.has(text);
    return cells.some(isNumber) && !dated ? { sheet: sheet.name, row: at + 1, column, cause: BOOK.loose(text) } : [];
  });
  unread.push(...found.flatMap((region) => strayLabels(page, region)));
  const more =
    unread.length > MAX_LOOSE
      ? [{ sheet: sheet.name, cause: UNREAD.rows(runsOf(unread.slice(MAX_LOOSE).map(({ row = 0 }) => row))) }]
      : [];
  return { regions, remarks: page.rows.map(lineOf).filter(Boolean), unread: [...unread.slice(0, MAX_LOOSE), ...more] };
}

/** A column of words that an empty column keeps from its table. The name of an axis, also letter by letter, is none. */
function strayLabels(page: Page, { range: { top, left, bottom } }: Bare): SheetFault[] {
  const labels = span(top, bottom)
    .map((row) => page.at(row, left - 2))
    .filter((cell) => `${cell}`.length > 1 && !isCorner(cell));
  const stray = labels.length > Math.max(1, (bottom - top) / 2) && !labels.some(isNumber);
  return stray ? [{ sheet: page.sheet.name, row: top, column: left - 2, cause: BOOK.loose(labels.join(', ')) }] : [];
}

const lineOf = (cells: Cell[]): string => cells.join(' ').replace(/\s+/g, ' ').trim();

/** The region whose top row has a run of filled cells from here. */
function regionAt(page: Page, row: number, start: number): Bare | null {
  const first = firstSize(page, row, start);
  const grid = first ? gridRegionAt(page, row, first) : null;
  if (grid) {
    return { range: grid.range, shape: grid.twoAxes ? 'sizes' : 'across', ...gridPieces(page, grid), sections: [] };
  }
  const list = listRegionAt(page, row, start);
  return list && { ...list, shape: 'headings', ...listPieces(page.sheet, list) };
}

/** Where the sizes along the top would start, past the headings of the labels on the left. */
function firstSize(page: Page, row: number, start: number): number | undefined {
  const corner = page.at(row, start);
  const ends = (cell: Cell): boolean => isSize(cell) || (cell === '' && !isCorner(corner));
  const found = span(start, start + 4).find((column) => ends(page.at(row, column)));
  if (found && page.at(row, found) !== '') return found;
  // Behind `H x B` stand sizes, however badly they are written.
  const both = isCorner(corner) && new Set(dimensionsIn(corner)).size > 1;
  return both && page.at(row, start + 1) !== '' ? start + 1 : undefined;
}

/** Rows of numbers that no heading claimed: a grid that lost its sizes, which must not go unnoticed. */
function headless(page: Page): Range[] {
  const ranges: Range[] = [];
  page.rows.forEach((cells, at) => {
    const columns = cells.flatMap((cell, column) => (isNumber(cell) ? column + 1 : []));
    const [left = 0, right = 0, last] = [columns[0], columns.at(-1), ranges.at(-1)];
    if (columns.length < 3 || cells.slice(0, left).some((cell) => isWord(cell) || isCorner(cell))) return;
    if (last?.bottom !== at) ranges.push({ top: at + 1, bottom: at + 1, left, right });
    else Object.assign(last, { bottom: at + 1, left: Math.min(last.left, left), right: Math.max(last.right, right) });
  });
  return ranges;
}

/** Text between two regions belongs to the one that it touches, and to the lower one if it touches both or neither. */
function textsAround(page: Page, { top, left, bottom, right }: Range): Pick<Region, 'titles' | 'footnotes'> {
  // A title may stand a column to the left of its table.
  const from = page.isTaken(top, left - 1) ? left : Math.max(1, left - 1);
  const walk = (start: number, step: number): { lines: string[]; meets: boolean } => {
    const lines: string[] = [];
    for (let row = start; row >= 1 && lines.length < TEXT_ROWS; row += step) {
      if (span(left, right).some((column) => page.isTaken(row, column))) return { lines, meets: true };
      lines.push(lineOf(span(from, right).map((column) => page.at(row, column))));
    }
    return { lines, meets: false };
  };
  const [over, under] = [walk(top - 1, -1), walk(bottom + 1, 1)];
  const titles = over.meets && over.lines.includes('') ? over.lines.slice(0, over.lines.lastIndexOf('')) : over.lines;
  const footnotes = under.meets ? under.lines.slice(0, Math.max(0, under.lines.indexOf(''))) : under.lines;
  // A title that touches the table above it, and is the only text before this one.
  const lone =
    over.meets && !titles.some(Boolean) ? over.lines.filter((line) => /^\p{L}[^.:€]{0,40}$/u.test(line)) : [];
  return { titles: [...titles, ...lone.slice(0, 1)].filter(Boolean), footnotes: footnotes.filter(Boolean) };
}

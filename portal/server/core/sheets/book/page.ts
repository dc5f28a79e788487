import { type Cell, cellKey, columnLetters, type Sheet } from '../sheet.ts';

/** Rows and columns count from 1, and both ends belong to it. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A sheet from which what was found is taken away, so that no cell is read twice. */
export interface Page {
  sheet: Sheet;
  /** What is left; a taken cell is empty. */
  rows: Cell[][];
  at(row: number, column: number): Cell;
  isTaken(row: number, column: number): boolean;
  take(range: Range): void;
}

/** More empty rows than this end a table. */
export const MAX_GAP = 10;

export function pageOf(sheet: Sheet): Page {
  const rows = sheet.rows.map((row) => [...row]);
  const taken: Range[][] = rows.map(() => []);
  return {
    sheet,
    rows,
    at: (row, column) => rows[row - 1]?.[column - 1] ?? '',
    isTaken: (row, column) => !!taken[row - 1]?.some(({ left, right }) => column >= left && column <= right),
    take(range): void {
      for (const row of span(range.top, range.bottom)) {
        rows[row - 1]?.fill('', range.left - 1, range.right);
        taken[row - 1]?.push(range);
      }
    },
  };
}

export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
}

/** `A1:D5`. */
export function rangeText({ top, left, bottom, right }: Range): string {
  return `${columnLetters(left)}${top}:${columnLetters(right)}${bottom}`;
}

/** A cell as it is seen: each cell of a merged range shows the value of the first. */
export function shownAt({ rows, look }: Sheet, row: number, column: number): Cell {
  const first = look?.merged.get(cellKey(row, column)) ?? { row, column };
  return rows[first.row - 1]?.[first.column - 1] ?? '';
}

/** A sheet that holds only the range, in its place, so that any reader's faults name the right cell. */
export function only(sheet: Sheet, { top, left, bottom, right }: Range, without: number[] = []): Sheet {
  const [none, skipped]: [Cell[], Set<number>] = [[], new Set(without)];
  const rows = sheet.rows
    .slice(0, bottom)
    .map((row, at) => (at + 1 < top || skipped.has(at + 1) ? none : row.slice(0, right).fill('', 0, left - 1)));
  return { ...sheet, rows, look: sheet.look && { ...sheet.look, hiddenSheets: [] } };
}

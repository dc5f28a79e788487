import { MAX_SHEET_MEGABYTES } from '../../../../shared/api/sheets.ts';
import type { Cause, Language } from '../../../../shared/text/cause.ts';

export { cleanText } from '../../../../shared/text/clean.ts';

/** Trimmed text (`''` when empty; a date as `YYYY-MM-DD`), or a number where a workbook holds one. */
export type Cell = string | number;

export interface Sheet {
  /** Null for CSV and pasted text. */
  name: string | null;
  /** Empty rows are kept, so that an index is the row's number less one. Rows differ in length. */
  rows: Cell[][];
  look?: Look;
}

/** A number that is shown in whole euros, a zero that is shown as a dash or a blank, or a number shown as a date. */
export type Disguise = 'rounded' | 'zero' | 'date';

/** What a workbook shows beyond its values. Rows and columns count from 1, and cells go by `cellKey`. */
export interface Look {
  /** Per cell of a merged range, the first one, which alone holds the value. */
  merged: Map<number, { row: number; column: number }>;
  disguised: Map<number, Disguise>;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** The names of the workbook's hidden sheets, which are never read. */
  hiddenSheets: string[];
}

export interface SheetFault {
  sheet?: string | null;
  /** From 1, as a spreadsheet shows them. */
  row?: number;
  column?: number;
  cause: Cause;
  /** The choice that settles it, where the file can be read in more ways than one. */
  ask?: 'sheet' | 'decimal';
  /** The sheets to choose from. */
  sheets?: string[];
}

export const MAX_FILE_BYTES = MAX_SHEET_MEGABYTES * 1e6;
export const MAX_UNPACKED_BYTES = 60_000_000;
export const MAX_ZIP_ENTRIES = 5000;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 2_000_000;
const MAX_FAULTS = 200;

export class SheetError extends Error {
  /** The first ones, in the order of the file. */
  readonly faults: SheetFault[];
  readonly count: number;

  constructor(faults: SheetFault[]) {
    const sheets = [...new Set(faults.map(({ sheet }) => sheet))];
    const first = faults
      .toSorted(
        (a, b) =>
          sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) ||
          (a.row ?? 0) - (b.row ?? 0) ||
          (a.column ?? 0) - (b.column ?? 0),
      )
      .slice(0, MAX_FAULTS);
    const more = faults.length > first.length ? [`… and ${faults.length - first.length} more`] : [];
    super([...first.map((fault) => describeSheetFault(fault, 'en')), ...more].join('\n'));
    this.faults = first;
    this.count = faults.length;
  }
}

export function refuseFile(cause: Cause): never {
  throw new SheetError([{ cause }]);
}

export function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before ? columnLetters(before) : '') + String.fromCharCode(65 + ((column - 1) % 26));
}

const WORDS = { en: ['sheet', 'row', 'column'], nl: ['blad', 'rij', 'kolom'] };

export function placeOf({ sheet, row, column }: SheetFault, language: Language): string {
  const values = [sheet && `'${sheet}'`, row, column && `${column} (${columnLetters(column)})`];
  return values.flatMap((value, index) => (value ? `${WORDS[language][index]} ${value}` : [])).join(', ');
}

export function describeSheetFault(fault: SheetFault, language: Language): string {
  return [placeOf(fault, language), fault.cause[language]].filter(Boolean).join(': ');
}

export function cellKey(row: number, column: number): number {
  return row * (MAX_COLUMNS + 1) + column;
}

export function isBlank(row: Cell[]): boolean {
  return row.every((cell) => cell === '');
}

/** The index of the first row that holds anything, from where headings are looked for. */
export function firstRow({ rows }: Sheet): number {
  return Math.max(
    0,
    rows.findIndex((row) => !isBlank(row)),
  );
}

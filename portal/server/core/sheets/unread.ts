import { type Cell, columnLetters, describeSheetFault, type Sheet, type SheetFault } from './sheet.ts';
import { UNREAD } from './texts.ts';

/** What a reader took from a sheet. Rows and columns count from 1. */
export interface Taken {
  /** The row of the headings, or of the sizes along the top. */
  header: number;
  /** Those that gave a record or a price. */
  rows: number[];
  columns: number[];
  /** Rows between those that were passed over, such as a total. */
  skipped?: number[];
  /** A cell outside `columns` that says nothing new, such as a size repeated on the right. */
  repeats?(cell: Cell, row: number): boolean;
}

/** The sheets of a workbook other than `read`, hidden ones too. */
export function unreadSheets(sheets: Sheet[], read: Sheet[]): SheetFault[] {
  const others = sheets.filter((sheet) => !read.includes(sheet)).map(({ name }) => name ?? '');
  const hidden = sheets[0]?.look?.hiddenSheets ?? [];
  return [
    ...(others.length > 0 ? [{ cause: UNREAD.sheets(others) }] : []),
    ...(hidden.length > 0 ? [{ cause: UNREAD.hiddenSheets(hidden) }] : []),
  ];
}

/** Every way in which what was taken differs from what someone sees on the sheet. Each import shows these. */
export function unreadIn({ name, rows, look }: Sheet, taken: Taken): SheetFault[] {
  const read = new Set(taken.columns);
  const left = new Set<number>();
  const garbled: number[] = [];
  for (const row of taken.rows) {
    rows[row - 1]?.forEach((cell, at) => {
      if (!read.has(at + 1) && cell !== '' && !taken.repeats?.(cell, row)) left.add(at + 1);
      else if (typeof cell === 'string' && cell.includes('\ufffd')) garbled.push(row);
    });
  }
  const headed = (columns: number[]): [string, Cell][] =>
    columns.toSorted((a, b) => a - b).map((at) => [columnLetters(at), rows[taken.header - 1]?.[at - 1] ?? '']);
  const hiddenColumns = [...read].filter((column) => look?.hiddenColumns.has(column));
  const hiddenRows = taken.rows.filter((row) => look?.hiddenRows.has(row));
  return [
    left.size > 0 && UNREAD.columns(headed([...left])),
    !!taken.skipped?.length && UNREAD.rows(runsOf(taken.skipped)),
    hiddenRows.length > 0 && UNREAD.hiddenRows(runsOf(hiddenRows)),
    hiddenColumns.length > 0 && UNREAD.hiddenColumns(headed(hiddenColumns)),
    garbled.length > 0 && UNREAD.garbled(runsOf(garbled)),
  ].flatMap((cause) => (cause ? { sheet: name, cause } : []));
}

/** `4`, `7-12`. */
export function runsOf(numbers: number[]): string[] {
  const all = new Set(numbers.toSorted((a, b) => a - b));
  const ends = [...all].filter((number) => !all.has(number + 1));
  return [...all]
    .filter((number) => !all.has(number - 1))
    .map((start, at) => (start === ends[at] ? `${start}` : `${start}-${ends[at]}`));
}

/** For the `unread` of a preview, which is about one sheet. */
export function unreadInDutch(unread: SheetFault[]): string[] {
  return unread.map((fault) => describeSheetFault({ ...fault, sheet: null }, 'nl'));
}

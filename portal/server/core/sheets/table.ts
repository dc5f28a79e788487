import { decimalOf } from '../../../../shared/pricing/amount-cells.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { pickSheet } from './read.ts';
import { type Cell, cellKey, firstRow, isBlank, type Sheet, SheetError, type SheetFault } from './sheet.ts';
import { TABLE, UNREAD } from './texts.ts';
import { unreadIn, unreadSheets } from './unread.ts';

export interface TableColumn {
  /** The headings that mean this column, the usual one first. Case, accents and a note in brackets do not count. */
  names: string[];
  /** The file must have the column. */
  required?: boolean;
  /** It holds codes such as `12-2`, which Excel turns into dates. */
  codes?: boolean;
  /** A note in brackets in its heading may change what they mean, so it is named as unread. */
  amounts?: boolean;
  /** A part of the folded heading that the caller reads itself, such as `per 100`. */
  qualifier?: RegExp;
}

export interface TableRow<Key extends string> {
  /** As the spreadsheet shows it. */
  number: number;
  /** `''` for a column that the file lacks. */
  cells: Record<Key, Cell>;
}

export interface Table<Key extends string> {
  rows: TableRow<Key>[];
  /** The sheet as far as it stands above the headings. */
  titles: Sheet;
  /** The heading as the file has it, for the columns that it has. */
  headings: Partial<Record<Key, string>>;
  /** From 1; 0 for a column that the file lacks. */
  columns: Record<Key, number>;
  /** For the preview: other columns and sheets, rows that were passed over, and hidden rows. */
  unread: SheetFault[];
  /** Notes a fault, and goes on, so that one attempt lists them all. */
  fault(row: TableRow<Key>, key: Key, cause: Cause, ask?: SheetFault['ask']): void;
  /** Throws a `SheetError` if any fault was noted. */
  finish(): void;
}

const HEADER_ROWS = 50;
const UNIT = /^[([]?(mm|cm|m|€|eur|euro|-|)[)\]]?$/i;
const NOTE = /\(.*\)|\[.*\]| in (mm|cm|euro|€)$/g;
/** The words of a note that leave an amount what it is. */
const PLAIN_NOTE = /\b(in|ex|(in|ex)cl(usief)?|21|btw|vat|euro?|per|stuk|eenheid|procent|20\d\d)\b|[€%\p{P}\s]/gu;
const TOTAL = /^(sub|eind)?totaa?l( generaal)?:?$/i;
const FORMULA_ERROR = /^#(N\/[AB]|FORMULE|(REF|VERW|VALUE|WAARDE|DIV\/0|DEEL\/0|NUM|GETAL|NULL|LEEG)!|(NAME|NAAM)\?)$/;

/** A row under the headings that only says `cm` or `€`. */
export function isUnitsRow(row: Cell[]): boolean {
  return row.every((cell) => UNIT.test(String(cell)));
}

export const isTotal = (cell: Cell | undefined): boolean => TOTAL.test(String(cell));

/** A sum, or a heading that is merged across the list. */
export function isInterlude({ look }: Sheet, row: Cell[], number: number): boolean {
  const first = row.findIndex((cell) => cell !== '');
  const rest = row.slice(first + 1);
  if (isTotal(row[first])) return rest.every((cell) => cell === '' || decimalOf(cell) !== null);
  return look?.merged.get(cellKey(number, first + 2))?.column === first + 1 && isBlank(rest);
}

/** From 1. A value that is merged down a column holds for each of its rows. */
function cellAt({ rows, look }: Sheet, row: number, column: number): Cell {
  const first = look?.merged.get(cellKey(row, column));
  return rows[(first?.column === column ? first.row : row) - 1]?.[column - 1] ?? '';
}

const folded = (cell: Cell): string => fold(String(cell).slice(0, 100));
const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
const headingKey = (heading: string): string => letters(heading.replace(NOTE, ''));

/** Finds, per column, the places in a row that carry its name: the earliest of its names that the row has. */
function locator<Key extends string>(columns: Record<Key, TableColumn>): (row: Cell[]) => [Key, number[]][] {
  const wanted = (Object.keys(columns) as Key[]).map((key) => ({
    key,
    names: columns[key].names.map((name) => headingKey(folded(name))),
  }));
  const known = new Set(wanted.flatMap(({ names }) => names));
  return (row) => {
    const headings = row.map(folded);
    // `Korting (screen)` is `korting screen` where there is such a column, and else `korting`.
    const keyOf = (heading: string): string => (known.has(letters(heading)) ? letters(heading) : headingKey(heading));
    const plain = headings.map(keyOf);
    return wanted.map(({ key, names }) => {
      const { qualifier } = columns[key];
      const qualified = qualifier && !names.some((name) => plain.includes(name));
      const keys = qualified ? headings.map((heading) => keyOf(heading.replace(qualifier, '').trim())) : plain;
      const name = names.find((candidate) => keys.includes(candidate));
      return [key, keys.flatMap((heading, index) => (heading === name ? index : []))];
    });
  };
}

function hasUnreadNote(heading: Cell, { amounts, names, qualifier }: TableColumn): boolean {
  const text = folded(heading).replace(qualifier ?? '', '');
  if (!amounts || names.some((name) => letters(folded(name)) === letters(text))) return false;
  return (text.match(NOTE) ?? []).join(' ').replace(PLAIN_NOTE, '') !== '';
}

function findHeader<Key extends string>(
  sheet: Sheet,
  columns: Record<Key, TableColumn>,
): { index: number; places: [Key, number[]][]; missing: Key[] } {
  const locate = locator(columns);
  const start = firstRow(sheet);
  const candidates = sheet.rows.slice(start, start + HEADER_ROWS).map((row, at) => {
    const places = locate(row);
    const absent = places.filter(([, found]) => found.length === 0).map(([key]) => key);
    return { index: start + at, places, absent, missing: absent.filter((key) => columns[key].required) };
  });
  return candidates.reduce((best, next) =>
    (next.missing.length - best.missing.length || next.absent.length - best.absent.length) < 0 ? next : best,
  );
}

export function hasTable<Key extends string>(sheet: Sheet, columns: Record<Key, TableColumn>): boolean {
  return findHeader(sheet, columns).missing.length === 0;
}

/** A list under headings, in any column order, past titles, empty rows, totals, repeated headings and unknown columns. */
export function readTable<Key extends string>(
  sheets: Sheet[],
  columns: Record<Key, TableColumn>,
  sheetName?: string,
): Table<Key> {
  const sheet = pickSheet(sheets, (candidate) => hasTable(candidate, columns), sheetName);
  const table = tableOn(sheet, columns);
  table.unread.push(...unreadSheets(sheets, [sheet]));
  return table;
}

/** The same for one sheet. */
export function tableOn<Key extends string>(sheet: Sheet, columns: Record<Key, TableColumn>): Table<Key> {
  const { index, places, missing } = findHeader(sheet, columns);
  const header = sheet.rows[index] ?? [];
  const faults: SheetFault[] = [];
  // What is wrong with a cell itself is the cause of whatever a caller finds wrong with its value.
  const spoilt = new Set<number>();
  const note = (fault: SheetFault): void => {
    if (!spoilt.has(cellKey(fault.row ?? 0, fault.column ?? 0))) faults.push({ sheet: sheet.name, ...fault });
  };
  const finish = (): void => {
    if (faults.length > 0) throw new SheetError(faults);
  };
  const nameOf = (key: Key): string => columns[key].names[0] ?? key;

  if (missing.length > 0) note({ row: index + 1, cause: TABLE.missingColumns(missing.map(nameOf)) });
  for (const [key, [first = -1, second]] of places) {
    // Last year's prices tend to stay in a hidden column, beside new ones under another heading.
    if (sheet.look?.hiddenColumns.has(first + 1)) {
      note({ row: index + 1, column: first + 1, cause: TABLE.hiddenColumn(header[first] ?? '') });
    }
    if (second !== undefined) note({ row: index + 1, column: second + 1, cause: TABLE.columnTwice(nameOf(key)) });
  }
  finish();

  const columnOf = new Map(places.map(([key, [first = -1]]) => [key, first]));
  const rows: TableRow<Key>[] = [];
  const skipped: number[] = [];
  sheet.rows.forEach((row, at) => {
    if (at <= index || isBlank(row) || (at === index + 1 && isUnitsRow(row))) return;
    if (header.every((cell, column) => cell === row[column])) return;
    if (isInterlude(sheet, row, at + 1)) {
      skipped.push(at + 1);
      return;
    }
    if (sheet.name === null && !isBlank(row.slice(header.length))) {
      note({ row: at + 1, column: row.length, cause: TABLE.spills });
    }
    const cells = {} as Record<Key, Cell>;
    for (const [key, column] of columnOf) {
      const cell = cellAt(sheet, at + 1, column + 1);
      cells[key] = cell;
      const dated = columns[key].codes && sheet.look?.disguised.get(cellKey(at + 1, column + 1)) === 'date';
      if (!dated && !(typeof cell === 'string' && FORMULA_ERROR.test(cell))) continue;
      note({ row: at + 1, column: column + 1, cause: dated ? TABLE.becameDate(cell) : TABLE.formulaError(cell) });
      spoilt.add(cellKey(at + 1, column + 1));
    }
    rows.push({ number: at + 1, cells });
  });
  if (rows.length === 0) throw new SheetError([{ sheet: sheet.name, row: index + 1, cause: TABLE.noRows }]);

  const headings: Table<Key>['headings'] = {};
  const numbers = {} as Record<Key, number>;
  for (const [key, column] of columnOf) {
    numbers[key] = column + 1;
    if (column >= 0) headings[key] = String(header[column]);
  }
  const taken = { header: index + 1, rows: rows.map(({ number }) => number), columns: Object.values<number>(numbers) };
  const notes = places.flatMap(([key, [at = -1]]) =>
    hasUnreadNote(header[at] ?? '', columns[key]) ? { sheet: sheet.name, cause: UNREAD.remark(header[at] ?? '') } : [],
  );
  return {
    rows,
    unread: [...notes, ...unreadIn(sheet, { ...taken, skipped })],
    titles: { name: sheet.name, rows: sheet.rows.slice(0, index) },
    headings,
    columns: numbers,
    fault: (row, key, cause, ask) => note({ row: row.number, column: numbers[key], cause, ask }),
    finish,
  };
}

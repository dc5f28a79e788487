import type { Cause } from '../../../../shared/text/cause.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { decimalOf } from './amounts.ts';
import { pickSheet } from './read.ts';
import { type Cell, cellKey, isBlank, type Sheet, SheetError, type SheetFault } from './sheet.ts';
import { TABLE } from './texts.ts';

export interface TableColumn {
  /** The headings that mean this column, the usual one first. Case, accents and a note in brackets do not count. */
  names: string[];
  /** The file must have the column. */
  required?: boolean;
  /** It holds codes such as `12-2`, which Excel turns into dates. */
  codes?: boolean;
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
  /** Notes a fault, and goes on, so that one attempt lists them all. */
  fault(row: TableRow<Key>, key: Key, cause: Cause, ask?: SheetFault['ask']): void;
  /** Throws a `SheetError` if any fault was noted. */
  finish(): void;
}

const HEADER_ROWS = 50;
const UNIT = /^[([]?(mm|cm|m|€|eur|euro|-|)[)\]]?$/i;
const TOTAL = /^(sub|eind)?totaa?l( generaal)?:?$/i;
const FORMULA_ERROR = /^#(N\/[AB]|FORMULE|(REF|VERW|VALUE|WAARDE|DIV\/0|DEEL\/0|NUM|GETAL|NULL|LEEG)!|(NAME|NAAM)\?)$/;

/** A row under the headings that only says `cm` or `€`. */
export function isUnitsRow(row: Cell[]): boolean {
  return row.every((cell) => UNIT.test(String(cell)));
}

/** A sum, or a heading that is merged across the list. */
function isInterlude({ look }: Sheet, row: Cell[], number: number): boolean {
  const first = row.findIndex((cell) => cell !== '');
  const rest = row.slice(first + 1);
  if (TOTAL.test(String(row[first]))) return rest.every((cell) => cell === '' || decimalOf(cell) !== null);
  return look?.merged.get(cellKey(number, first + 2))?.column === first + 1 && isBlank(rest);
}

/** From 1. A value that is merged down a column holds for each of its rows. */
function cellAt({ rows, look }: Sheet, row: number, column: number): Cell {
  const first = look?.merged.get(cellKey(row, column));
  return rows[(first?.column === column ? first.row : row) - 1]?.[column - 1] ?? '';
}

function headingKey(cell: Cell): string {
  return fold(String(cell).slice(0, 100))
    .replace(/\(.*\)|\[.*\]| in (mm|cm|euro|€)$/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Per column, the places in a row that carry its name: the earliest of its names that the row has. */
function locate<Key extends string>(row: Cell[], columns: Record<Key, TableColumn>): [Key, number[]][] {
  const keys = row.map(headingKey);
  return (Object.keys(columns) as Key[]).map((key) => {
    const name = columns[key].names.map(headingKey).find((candidate) => keys.includes(candidate));
    return [key, keys.flatMap((heading, index) => (heading === name ? index : []))];
  });
}

function findHeader<Key extends string>(
  sheet: Sheet,
  columns: Record<Key, TableColumn>,
): { index: number; places: [Key, number[]][]; missing: Key[] } {
  const candidates = sheet.rows.slice(0, HEADER_ROWS).map((row, index) => {
    const places = locate(row, columns);
    const absent = places.filter(([, found]) => found.length === 0).map(([key]) => key);
    return { index, places, absent, missing: absent.filter((key) => columns[key].required) };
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
  sheet.rows.forEach((row, at) => {
    if (at <= index || isBlank(row) || (at === index + 1 && isUnitsRow(row))) return;
    if (header.every((cell, column) => cell === row[column]) || isInterlude(sheet, row, at + 1)) return;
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
  return {
    rows,
    titles: { name: sheet.name, rows: sheet.rows.slice(0, index) },
    headings,
    columns: numbers,
    fault: (row, key, cause, ask) => note({ row: row.number, column: numbers[key], cause, ask }),
    finish,
  };
}

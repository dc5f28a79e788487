import { MAX_DISCOUNT } from '../../../../shared/api/accounts/dealers.ts';
import { SHAPE } from '../../../../shared/catalogue/texts.ts';
import { decimalOf } from '../../../../shared/pricing/amount-cells.ts';
import { decimalToCents } from '../../../../shared/pricing/amount-input.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { type Cell, refuseFile } from '../../core/sheets/sheet.ts';
import type { Table, TableRow } from '../../core/sheets/table.ts';
import { TABLE } from '../../core/sheets/texts.ts';
import { CAUSES } from './texts.ts';

/** What exports write for a value that they lack. */
const NOTHING = /^([-–—]|n\.?v\.?t\.?|n\/a|null)$/i;

export const plain = (cell: Cell): string => (NOTHING.test(String(cell)) ? '' : String(cell).replace(/\s+/g, ' '));

function textOf(cell: Cell, most: number): string | Cause {
  const text = undressed(plain(cell));
  if (text.length > most) return SHAPE.tooLong(most);
  return /^\d[.,]\d+E\+\d+$/.test(text) ? CAUSES.mangled(cell) : text;
}

/** A whole number that a spreadsheet has dressed as an amount, such as `5 001` or `12.0`, is that number. */
function undressed(text: string): string {
  return /^(\d{1,3}( \d{3})+|\d+[.,]00?)$/.test(text) ? text.replace(/ |[.,].*/g, '') : text;
}

/** A customer or order number as it is compared: Excel drops leading zeros, and may add thousands separators. */
export function numberKey(cell: Cell): string {
  const number = undressed(fold(plain(cell)));
  return (/^\d{1,3}([.,]\d{3})+$/.test(number) ? number.replace(/\D/g, '') : number).replace(/^0+(?=.)/, '');
}

export function limitRows(table: { rows: unknown[] }, most: number): void {
  if (table.rows.length > most) refuseFile(CAUSES.tooMany(most));
}

/** Reads discounts as basis points. A workbook holds 40% as 0.4, which shows in a column where none is above 1. */
export function discountReader(column: Cell[]): (cell: Cell) => number | Cause {
  const fractions = column.every((cell) => typeof cell !== 'number' || cell <= 1);
  return (cell) => {
    const scaled = typeof cell === 'number' && fractions;
    const percent = decimalOf(scaled ? cell * 100 : String(cell).replace(/ ?(%|procent)/i, ''), '.');
    if (percent === null || !/^\d+(\.\d\d?)?$/.test(percent)) return CAUSES.discount(cell);
    const basisPoints = decimalToCents(percent);
    if (basisPoints > MAX_DISCOUNT) return CAUSES.discount(cell);
    const unclear = basisPoints > 0 && basisPoints < 100 && !scaled && !String(cell).includes('%');
    return unclear ? CAUSES.fraction(cell) : basisPoints;
  };
}

const MONTHS = ['jan', 'feb', 'maa|mrt|mar', 'apr', 'mei|may', 'jun', 'jul', 'aug', 'sep', 'okt|oct', 'nov', 'dec'];
const TIME = /(,? |t)\d{1,2}:\d\d.*$/;
const SLASHED = /^(\d\d?)\/(\d\d?)\/\d/;

function dayFrom(year: string, month: string | number, day: string): string | null {
  const two = (part: string | number): string => String(part).padStart(2, '0');
  const iso = `${year.length === 2 ? '20' : ''}${year}-${two(month)}-${two(day)}`;
  return /^(19|20)\d\d-/.test(iso) && new Date(iso).toJSON()?.startsWith(iso) ? iso : null;
}

/** Reads days as `YYYY-MM-DD`. With slashes the month may come first, so the column must show which it is. */
export function dateReader(column: Cell[]): (cell: Cell) => string | Cause {
  const slashed = column.map((cell) => SLASHED.exec(String(cell)));
  const [dayFirst, monthFirst] = [1, 2].map((place) => slashed.some((parts) => Number(parts?.[place]) > 12));
  return (cell) => {
    const text = fold(String(cell).slice(0, 60)).replace(TIME, '');
    const iso = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
    const [, first = '', second = '', year = ''] =
      /^(\d\d?)[-/. ]+(\d\d?|[a-z]+)[-/., ]+(\d\d|\d{4})$/.exec(text) ?? [];
    const named = MONTHS.findIndex((names) => new RegExp(`^(${names})`).test(second)) + 1;
    const unclear = SLASHED.test(text) && first !== second;
    if (unclear && dayFirst === monthFirst) return CAUSES.dateOrder(cell);
    let day: string | null;
    if (iso) day = dayFrom(iso[1] ?? '', iso[2] ?? '', iso[3] ?? '');
    // Excel's own count of days, where the cell lost its format.
    else if (/^[3-5]\d{4}([.,]\d+)?$/.test(text))
      day = new Date(Date.UTC(1899, 11, 30 + Number.parseInt(text, 10))).toJSON().slice(0, 10);
    else day = unclear && monthFirst ? dayFrom(year, first, second) : dayFrom(year, named || second, first);
    return day ?? CAUSES.date(cell);
  };
}

/** Rows about one dealer or order may repeat its values or leave them out, but not contradict them. */
export interface GroupReader<Key extends string> {
  /** `read` gets each filled cell, and gives its value or why it has none. */
  value<T extends string | number>(key: Key, read: (cell: Cell) => T | Cause): T | undefined;
  text(key: Key, most: number): string;
  /** Notes a fault if no row fills the column. */
  require(key: Key): void;
}

export function groupReader<Key extends string>(
  table: Table<Key>,
  rows: [TableRow<Key>, ...TableRow<Key>[]],
): GroupReader<Key> {
  const filled = (key: Key): TableRow<Key>[] => rows.filter(({ cells }) => plain(cells[key]) !== '');
  function value<T extends string | number>(key: Key, read: (cell: Cell) => T | Cause): T | undefined {
    let first: { value: T; row: number } | undefined;
    for (const row of filled(key)) {
      const found = read(row.cells[key]);
      if (typeof found === 'object') table.fault(row, key, found);
      else if (!first) first = { value: found, row: row.number };
      else if (fold(String(found)) !== fold(String(first.value)))
        table.fault(row, key, CAUSES.differs(row.cells[key], first.row));
    }
    return first?.value;
  }
  return {
    value,
    text: (key, most) => value<string>(key, (cell) => textOf(cell, most)) ?? '',
    require(key): void {
      if (filled(key).length === 0) table.fault(rows[0], key, TABLE.required(table.headings[key] ?? key));
    },
  };
}

/** The rows by key, in the order of the file. A row without a key is left out. */
export function groupRows<Row>(rows: Row[], keyOf: (row: Row) => string): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (key && !groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

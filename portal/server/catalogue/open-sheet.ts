import {
  BOUND,
  DASH,
  KEY_UNIT,
  NO_NUMBER,
  ON_REQUEST,
  THOUSANDS_OR_DECIMALS,
  tokenOf,
} from '../../../shared/engine/link/cells.ts';
import { amountReader, decimalOf } from '../core/sheets/amounts.ts';
import { type Cell, type Sheet, SheetError, type SheetFault } from '../core/sheets/sheet.ts';
import { readTable, type TableColumn } from '../core/sheets/table.ts';
import { TABLE } from '../core/sheets/texts.ts';
import { BOOK } from './texts.ts';

/** A sheet whose author chose its columns. Rows and columns count from 1, as a spreadsheet shows them. */
export interface OpenSheet {
  name: string | null;
  header: number;
  headings: Cell[];
  columns: number[];
  rows: { number: number; cells: Cell[] }[];
  /** What was passed over. */
  notes: SheetFault[];
}

/** The rows under a header, in every column that has a heading. A table's corner may be empty, where `from` says so. */
export function readOpenSheet(
  sheet: Sheet,
  header: number,
  isCode: (heading: Cell) => boolean,
  from = Infinity,
): OpenSheet {
  const written = sheet.rows[header] ?? [];
  const columns = written.flatMap((heading, at) => (heading !== '' || at === from ? at : []));
  const headings = columns.map((at) =>
    typeof written[at] === 'string' ? written[at].replace(/\s+/g, ' ') : (written[at] ?? ''),
  );
  const tokens = headings.map((heading) => tokenOf(`${heading}`));
  const twice = tokens.findIndex((token, at) => tokens.indexOf(token) < at);
  if (twice >= 0) {
    const column = (columns[twice] ?? 0) + 1;
    throw new SheetError([
      { sheet: sheet.name, row: header + 1, column, cause: TABLE.columnTwice(`${headings[twice]}`) },
    ]);
  }

  // The table reader takes `A+` for `A` and `1,5` for `15`, so each heading gets its column's number.
  const unique = written.map((heading, at) =>
    columns.includes(at) ? `${`${heading}`.slice(0, 60)}, kolom ${at + 1}` : '',
  );
  const isHeader = (row: Cell[]): boolean => written.every((heading, at) => heading === (row[at] ?? ''));
  const renamed = sheet.rows.map((row, at) => (at < header ? [] : isHeader(row) ? unique : row));
  const wanted = columns.map((at): [number, TableColumn] => [
    at,
    { names: [unique[at] ?? ''], required: true, codes: isCode(written[at] ?? '') },
  ]);
  const table = readTable([{ ...sheet, rows: renamed }], Object.fromEntries(wanted));
  table.finish();

  const rows = table.rows.map(({ number, cells }) => ({ number, cells: columns.map((at) => cells[at] ?? '') }));
  const isRemark = ({ cells }: OpenSheet['rows'][number]): boolean =>
    cells.length > 1 &&
    cells.slice(1).every((cell) => cell === '') &&
    /\p{L}{3} |\p{L}{3}:/u.test(`${cells[0]}`) &&
    !BOUND.test(`${cells[0]}`);
  const end = rows.findLastIndex((row) => !isRemark(row)) + 1;
  const remarks = rows
    .slice(end)
    .map(({ number, cells }) => ({ sheet: sheet.name, row: number, cause: BOOK.remark(`${cells[0]}`) }));
  return {
    name: sheet.name,
    header: header + 1,
    headings,
    columns: columns.map((at) => at + 1),
    rows: rows.slice(0, end).filter(({ cells }) => cells.some((cell) => cell !== '')),
    notes: [...table.unread, ...remarks],
  };
}

/** Three decimals could pass for thousands. */
export const padded = (decimal: string): string => (THOUSANDS_OR_DECIMALS.test(decimal) ? `${decimal}0` : decimal);

/** A cell as it is, with a workbook's number as Dutch readers write it. */
export function textOf(cell: Cell): string {
  return typeof cell === 'number' ? padded(decimalOf(cell) ?? `${cell}`).replace('.', ',') : cell;
}

const PLAIN = /^-?\d+([.,]\d+)?$/;
const SEVERAL = /^\d+([,;] ?\d+)+$/;

/**
 * Makes the reader of a sheet's columns. In a column of numbers, and in a bound, it takes out euro signs, footnote
 * marks and thousands separators. `1.450` is read as the sheet's other numbers are written; where that does not tell, it
 * stays as it is, for the expression that reads it to refuse.
 */
export function numbersOf(all: Cell[]): (column: Cell[]) => string[] {
  const split = (cell: Cell): [start: string, number: Cell, unit: string] => {
    const start = (typeof cell === 'string' && BOUND.exec(cell)?.[0]) || '';
    const unit = (start && KEY_UNIT.exec(`${cell}`)?.[0]) || '';
    return [start, start ? `${cell}`.slice(start.length, `${cell}`.length - unit.length) : cell, unit];
  };
  const inFile = amountReader(all.map((cell) => split(cell)[1]));

  return (column) => {
    const parts = column.map(split);
    const inColumn = amountReader(
      parts.map(([, number]) => number),
      { fractions: true },
    );
    const numeric = parts.every(
      ([start, cell]) =>
        start ||
        ['', '*'].includes(`${cell}`) ||
        decimalOf(cell) !== null ||
        [DASH, ON_REQUEST, NO_NUMBER, SEVERAL].some((form) => form.test(`${cell}`)),
    );
    const plain = (cell: Cell): string => {
      if (typeof cell === 'number' || /^0\d/.test(cell)) return textOf(cell);
      if (!THOUSANDS_OR_DECIMALS.test(cell) && (PLAIN.test(cell) || SEVERAL.test(cell))) return cell;
      // `140,160` may be two codes, so only its own column makes it a decimal.
      const own = inColumn(cell);
      const read = typeof own === 'string' ? own : inFile(cell);
      const guessed = read !== own && /^\d+,\d{3}$/.test(cell) && `${read}`.includes('.');
      return typeof read === 'string' && !guessed ? padded(read).replace('.', ',') : cell;
    };
    return parts.map(([start, cell, unit]) => (start || numeric ? start + plain(cell) + unit : textOf(cell)));
  };
}

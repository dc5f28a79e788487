import { BOUND, tokenOf } from '../../../shared/engine/link/cells.ts';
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

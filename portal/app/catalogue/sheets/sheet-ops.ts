import { numberIn, type Table } from '../../../../shared/engine/link/cells.ts';
import { scaleDecimal } from '../../../../shared/pricing/amount-input.ts';
import { BASIS } from '../../../../shared/pricing/money.ts';
import { readDelimited } from '../../../../shared/text/delimited.ts';
import { fold } from '../../../../shared/text/fold.ts';

// What a spreadsheet does to its cells. `rows` are indexes into the table, in the order on screen.

export interface Place {
  row: number;
  column: number;
}

export interface Range {
  rows: number[];
  columns: number[];
}

export interface Arrangement {
  sort?: { column: number; descending: boolean };
  search: string;
  /** The one column that is searched. */
  within?: number;
}

export const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => Math.min(from, to) + at);

const collator = new Intl.Collator('nl', { numeric: true, sensitivity: 'base' });

/** The rows that are shown. In one column a whole cell goes before a part of one, so that `A` finds only group A. */
export function arrange({ cells }: Table, { sort, search, within }: Arrangement): number[] {
  const wanted = fold(search);
  let rows = [...cells.keys()];
  if (wanted) {
    const texts = cells.map((row) => fold(within === undefined ? row.join(' ') : (row[within] ?? '')));
    const whole = within !== undefined && texts.includes(wanted);
    rows = rows.filter((at) =>
      whole ? texts[at] === wanted : wanted.split(' ').every((word) => texts[at]?.includes(word)),
    );
  }
  if (!sort) return rows;
  const texts = cells.map((row) => row[sort.column] ?? '');
  const numbers = texts.map((text) => numberIn(text) ?? Number.NaN);
  const compare = (a: number, b: number): number =>
    (numbers[a] ?? 0) - (numbers[b] ?? 0) || collator.compare(texts[a] ?? '', texts[b] ?? '');
  return rows.sort((a, b) => Number(!texts[a]) - Number(!texts[b]) || compare(a, b) * (sort.descending ? -1 : 1));
}

/** A row past the last is added. `change` gets a cell with its place in the range. */
export function withCells(table: Table, { rows, columns }: Range, change: (cell: string, at: Place) => string): Table {
  const cells = [...table.cells];
  for (const [row, index] of rows.entries()) {
    const next = table.headings.map((_, column) => cells[index]?.[column] ?? '');
    for (const [column, at] of columns.entries()) next[at] = change(next[at] ?? '', { row, column });
    cells[index] = next;
  }
  return { headings: table.headings, cells };
}

/** Cells that a spreadsheet copied, all rows as wide as the widest. */
export function readPasted(text: string): string[][] {
  const { rows } = readDelimited(text, { separator: '\t' });
  const used = rows.slice(0, Math.max(1, rows.findLastIndex((row) => row.some(Boolean)) + 1));
  const width = used.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 1);
  return used.map((row) => span(0, width - 1).map((at) => row[at] ?? ''));
}

/** A block from a place on screen. What does not fit gets new rows, and new columns that `nameOf` names. */
export function withBlock(
  table: Table,
  shown: number[],
  at: Place,
  block: string[][],
  nameOf: (column: number) => string,
): Table {
  const columns = span(at.column, at.column + (block[0]?.length ?? 1) - 1);
  const headings = [...table.headings, ...columns.filter((column) => column >= table.headings.length).map(nameOf)];
  const cells =
    headings.length > table.headings.length
      ? table.cells.map((row) => headings.map((_, to) => row[to] ?? ''))
      : table.cells;
  const rows = block.map((_, row) => shown[at.row + row] ?? cells.length + at.row + row - shown.length);
  return withCells({ headings, cells }, { rows, columns }, (_, { row, column }) => block[row]?.[column] ?? '');
}

export function copied({ cells }: Table, { rows, columns }: Range): string {
  const quoted = (cell: string): string => {
    // A spreadsheet would run it as a formula.
    const safe = /^[=+@]|^-.*[^\d,.]/.test(cell) ? `'${cell}` : cell;
    return /[\t\n"]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => columns.map((column) => quoted(cells[row]?.[column] ?? '')).join('\t')).join('\n');
}

/** To the cent. What is no number stays. */
export function raised(cell: string, basisPoints: number): string {
  if (numberIn(cell) === undefined) return cell;
  const [whole, fraction] = scaleDecimal(cell.replace('-', '').replace(',', '.'), BASIS + basisPoints, BASIS, 2).split(
    '.',
  );
  return `${cell.startsWith('-') ? '-' : ''}${whole}${fraction ? `,${fraction.padEnd(2, '0')}` : ''}`;
}

/** With a column put in, or without `heading` taken out. */
export function withColumn({ headings, cells }: Table, at: number, heading?: string): Table {
  const change = (row: string[], cell: string): string[] =>
    heading === undefined ? row.toSpliced(at, 1) : row.toSpliced(at, 0, cell);
  return { headings: change(headings, heading ?? ''), cells: cells.map((row) => change(row, '')) };
}

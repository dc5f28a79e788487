import { MAX_STEP_OPTIONS, MAX_TABLE_CELLS, MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from '../../engine/limits.ts';
import { type Table, tokenOf } from '../../engine/link/cells.ts';
import type { StepOption } from '../../engine/product.ts';
import type { Cause } from '../../text/cause.ts';
import { LIST_COLUMNS } from '../check-sheets.ts';
import { codeFor } from '../rename.ts';
import { SHAPE } from '../texts.ts';
import { type CellFault, cellOf, LIST_KEYS, listCells, readOptionCells } from './list.ts';
import { numbersOf, textOf } from './numbers.ts';
import { CELL } from './texts.ts';

// From changed cells to the list or table that they make. What was not touched stays exactly as it was written.

/** All of a change, or none of it. A fault of the whole has -1 as its row and column. */
export type Edited<T> = { value: T; faults?: undefined } | { faults: CellFault[] };

const MAX_CELL = 5000;
const whole = (cause: Cause): { faults: CellFault[] } => ({ faults: [{ row: -1, column: -1, cause }] });
const isBlank = (row: string[]): boolean => row.every((cell) => cell === '');

/** Why this cannot be stored as a table. */
export function tableFault({ headings, cells }: Table): Cause | undefined {
  const [width, height] = [headings.length, cells.length];
  if (width > MAX_TABLE_COLUMNS || height > MAX_TABLE_ROWS || width * height > MAX_TABLE_CELLS)
    return CELL.tableTooLarge;
  if (width < 2 || headings.includes('', 1) || cells.some((row) => row.length !== width)) return CELL.headings;
  if ([headings, ...cells].some((row) => row.some((cell) => cell.length > MAX_CELL))) return SHAPE.tooLong(MAX_CELL);
  const tokens = headings.map(tokenOf);
  const twice = headings.find((heading, at) => tokens.indexOf(tokenOf(heading)) < at);
  return twice === undefined ? undefined : CELL.headingTwice(twice);
}

/** A new cell is read as in a file: `€ 1.450,-` becomes `1450`. Empty rows go. */
export function editedTable(before: Table, { headings, cells }: Table): Edited<Table> {
  const rows = cells.filter((row) => !isBlank(row));
  const fault = tableFault({ headings, cells: rows });
  if (fault) return whole(fault);
  const known = new Set(before.cells.flat());
  const isNew = (cell = ''): boolean => !known.has(cell) && /\d/.test(cell);
  const touched = [...headings.keys()].filter((at) => rows.some((row) => isNew(row[at])));
  const columnAt = (at: number): string[] => rows.map((row) => row[at] ?? '');
  const read = numbersOf(touched.flatMap(columnAt));
  const columns = new Map(touched.map((at) => [at, read(columnAt(at))]));
  const tidy = (row: string[], index: number): string[] =>
    row.some((cell) => isNew(cell)) ? row.map((cell, at) => (isNew(cell) && columns.get(at)?.[index]) || cell) : row;
  return { value: { headings, cells: rows.map(tidy) } };
}

export const optionCode = (name: string, taken: string[]): string =>
  codeFor(name, ['nvt', ...taken], '-').toUpperCase();

/** A row needs only a code or a name: the one is made from the other. Empty rows go. */
export function editedOptions(before: StepOption[], { headings, cells }: Table): Edited<StepOption[]> {
  const places = cells.flatMap((row, at) => (isBlank(row) ? [] : at));
  if (places.length > MAX_STEP_OPTIONS) return whole(SHAPE.tooMany(MAX_STEP_OPTIONS));
  const fault = tableFault({ headings, cells });
  if (fault) return whole(fault);
  const [codeAt, titleAt] = [headings.indexOf(LIST_COLUMNS.code), headings.indexOf(LIST_COLUMNS.title)];
  const taken = cells.map((row) => row[codeAt] ?? '');
  const rows = places.map((at) => {
    const row = cells[at] ?? [];
    const [code = '', title = ''] = [row[codeAt], row[titleAt]];
    if (!code && title) taken[at] = optionCode(title, taken);
    return row.with(codeAt, taken[at] ?? '').with(titleAt, title || code);
  });

  const was = listCells(before, headings);
  const order = headings.map((heading) => was.headings.indexOf(heading));
  const byCode = new Map(before.map((option, at) => [option.code, at]));
  const read = readOptionCells(headings, rows);
  const faults: CellFault[] = [];
  const codes = new Set<string>();
  const value = rows.flatMap((row, at): StepOption | [] => {
    const index = byCode.get(row[codeAt] ?? '') ?? -1;
    const [old, oldRow] = [before[index], was.cells[index]];
    const isKept = (heading: string): boolean =>
      !!oldRow && row[headings.indexOf(heading)] === oldRow[was.headings.indexOf(heading)];
    const untouched =
      was.headings.length === headings.length && row.every((cell, to) => cell === oldRow?.[order[to] ?? -1]);
    const option = untouched ? old : read.options[at];
    const place = { row: places[at] ?? at };
    if (!option) faults.push(...read.faults.filter((one) => one.row === at).map((one) => ({ ...one, ...place })));
    else if (codes.has(option.code)) faults.push({ ...place, column: codeAt, cause: CELL.codeTwice(option.code) });
    if (!option) return [];
    codes.add(option.code);
    return old && !untouched ? withKept(option, old, isKept) : option;
  });
  return faults.length > 0 ? { faults } : { value };
}

/** Reading a cell again would turn `26.40` into `26.4`, and the review would show a change. */
function withKept(read: StepOption, old: StepOption, isKept: (heading: string) => boolean): StepOption {
  const keys = LIST_KEYS.filter((key) => cellOf(old, key) !== '' && isKept(LIST_COLUMNS[key]));
  const properties = Object.entries(old.properties ?? {}).filter(
    ([name, value]) => textOf(value) !== '' && isKept(name),
  );
  return {
    ...read,
    ...Object.fromEntries(keys.map((key) => [key, old[key]])),
    ...(properties.length > 0 && { properties: { ...read.properties, ...Object.fromEntries(properties) } }),
  };
}

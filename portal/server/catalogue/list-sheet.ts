import { listCells, readOptionCells } from '../../../shared/catalogue/cells/list.ts';
import { textOf } from '../../../shared/catalogue/cells/numbers.ts';
import { CELL } from '../../../shared/catalogue/cells/texts.ts';
import { LIST_COLUMNS } from '../../../shared/catalogue/check-sheets.ts';
import type { Path } from '../../../shared/catalogue/fault.ts';
import { SHAPE } from '../../../shared/catalogue/texts.ts';
import { MAX_STEP_OPTIONS, MAX_TABLE_COLUMNS } from '../../../shared/engine/limits.ts';
import { findName } from '../../../shared/engine/link/cells.ts';
import type { OptionList } from '../../../shared/pricing/catalogue.ts';
import { pickSheet } from '../core/sheets/read.ts';
import { type Cell, firstRow, refuseFile, type Sheet, SheetError, type SheetFault } from '../core/sheets/sheet.ts';
import { TABLE } from '../core/sheets/texts.ts';
import { type OpenSheet, readOpenSheet } from './open-sheet.ts';
import { BOOK } from './texts.ts';

const HEADER_ROWS = 50;

const isCode = (heading: Cell): boolean => findName([`${heading}`], LIST_COLUMNS.code) === 0;
const headerOf = (sheet: Sheet): number =>
  sheet.rows.slice(0, firstRow(sheet) + HEADER_ROWS).findIndex((row) => row.some(isCode));

export interface ListReading {
  list: OptionList;
  sheet: OpenSheet;
  /** The sheet's column for a path from an option. */
  columnOf(path: Path): number | undefined;
}

/** A list of options, or a `SheetError` with every fault. */
export function readList(sheets: Sheet[]): ListReading {
  const found = pickSheet(sheets, (candidate) => headerOf(candidate) >= 0);
  const header = headerOf(found);
  if (header < 0) refuseFile(TABLE.missingColumns([LIST_COLUMNS.code]));
  if ((found.rows[header]?.length ?? 0) > MAX_TABLE_COLUMNS) refuseFile(CELL.tableTooLarge);
  const sheet = readOpenSheet(found, header, isCode);
  if (sheet.rows.length > MAX_STEP_OPTIONS) refuseFile(SHAPE.tooMany(MAX_STEP_OPTIONS));

  const { options, faults, dashes, columnOf } = readOptionCells(
    sheet.headings.map(textOf),
    sheet.rows.map(({ cells }) => cells),
  );
  const placed = (row: number, column: number): Omit<SheetFault, 'cause'> => ({
    sheet: sheet.name,
    row: sheet.rows[row]?.number,
    column: sheet.columns[column],
  });
  if (dashes[0] !== undefined)
    sheet.notes.push({ ...placed(dashes[0], columnOf(['price'])), cause: BOOK.dashedPrice(dashes.length) });
  if (faults.length > 0)
    throw new SheetError(faults.map(({ row, column, cause }) => ({ ...placed(row, column), cause })));
  return {
    list: { options: options.filter((option) => option !== null) },
    sheet,
    columnOf: (path) => sheet.columns[columnOf(path)],
  };
}

/** The rows that `readList` reads back as the same list. */
export function listRows({ options }: OptionList): string[][] {
  const { headings, cells } = listCells(options);
  return [headings, ...cells];
}

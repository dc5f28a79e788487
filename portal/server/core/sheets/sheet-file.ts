import type { Downloadable } from '../http/download.ts';
import { createMaker } from '../threads/maker.ts';
import { type OutputCell, type OutputSheet, type SheetFormat, writeSheet, writeWorkbook } from './write.ts';

const TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
/** Up to here a sheet takes milliseconds, which is less than starting a thread. */
const SMALL_CELLS = 2000;

export type SheetJob = { title: string } & ({ rows: OutputCell[][]; format: SheetFormat } | { sheets: OutputSheet[] });

const writeApart = createMaker<SheetJob>('sheets', { queueEach: 4 });
const cellsIn = (rows: OutputCell[][]): number => rows.length * (rows[0]?.length ?? 0);

/** An export, ready for `download`. `name` is the file's, without its extension. */
export async function sheetFile(
  rows: OutputCell[][],
  name: string,
  format: SheetFormat = 'xlsx',
): Promise<Downloadable> {
  const bytes = await (cellsIn(rows) <= SMALL_CELLS
    ? writeSheet(rows, format, name)
    : writeApart({ rows, format, title: name }));
  return { name: `${name}.${format}`, mime: TYPES[format], bytes };
}

/** The same with several sheets. */
export async function workbookFile(sheets: OutputSheet[], name: string): Promise<Downloadable> {
  const small = sheets.reduce((sum, { rows }) => sum + cellsIn(rows), 0) <= SMALL_CELLS;
  return {
    name: `${name}.xlsx`,
    mime: TYPES.xlsx,
    bytes: await (small ? writeWorkbook(sheets) : writeApart({ sheets, title: name })),
  };
}

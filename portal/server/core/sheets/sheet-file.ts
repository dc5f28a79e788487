import type { Downloadable } from '../http/download.ts';
import { createMaker } from '../threads/maker.ts';
import { type OutputCell, type SheetFormat, writeSheet } from './write.ts';

const TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
/** Up to here a sheet takes milliseconds, which is less than starting a thread. */
const SMALL_CELLS = 2000;

export interface SheetJob {
  rows: OutputCell[][];
  format: SheetFormat;
  title: string;
}

const writeApart = createMaker<SheetJob>('sheets', { queue: 5 });

/** An export, ready for `download`. `name` is the file's, without its extension. */
export async function sheetFile(
  rows: OutputCell[][],
  name: string,
  format: SheetFormat = 'xlsx',
): Promise<Downloadable> {
  const small = rows.length * (rows[0]?.length ?? 0) <= SMALL_CELLS;
  const bytes = await (small ? writeSheet(rows, format, name) : writeApart({ rows, format, title: name }));
  return { name: `${name}.${format}`, mime: TYPES[format], bytes };
}

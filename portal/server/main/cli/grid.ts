import { parseArgs } from 'node:util';
import { readLimited } from '../../catalogue/load.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { readGrid } from '../../core/sheets/read-grid.ts';
import { describeSheetFault, refuseFile, SheetError } from '../../core/sheets/sheet.ts';

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { unit: { type: 'string' }, sheet: { type: 'string' }, decimal: { type: 'string' } },
  });
  const [file, extra] = positionals;
  const { unit, sheet } = values;
  const decimal = values.decimal === 'comma' ? ',' : values.decimal === 'point' ? '.' : undefined;
  if (!file || extra || (unit !== 'cm' && unit !== 'mm') || (values.decimal && !decimal)) {
    console.error('Usage: lamel grid FILE --unit cm|mm [--sheet NAME] [--decimal comma|point]');
    return 2;
  }
  try {
    const content = await readLimited(file);
    const sheets = content instanceof Uint8Array ? await readSheets(content) : refuseFile(content);
    const { grid, notes, unread } = readGrid(sheets, { unit, sheet, decimal });
    for (const note of [...notes, ...unread]) console.error(`${file}: warning: ${describeSheetFault(note, 'en')}`);
    console.log(JSON.stringify(grid));
    return 0;
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    for (const line of error.message.split('\n')) console.error(`${file}: ${line}`);
    const ask = error.faults.find((fault) => fault.ask)?.ask;
    if (ask) console.error(`Or settle it with --${ask}.`);
    return 1;
  }
}

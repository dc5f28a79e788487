import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { readBook } from '../../catalogue/book/read-book.ts';
import { readLimited } from '../../catalogue/load.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { type GridOptions, readGrid } from '../../core/sheets/read-grid.ts';
import { describeSheetFault, refuseFile, SheetError, type SheetFault } from '../../core/sheets/sheet.ts';
import { FILE, GRID } from '../../core/sheets/texts.ts';

const USAGE = 'Usage: lamel grid FILE --unit cm|mm [--all] [--sheet NAME] [--decimal comma|point]';

type Warn = (note: Omit<SheetFault, 'ask'>, about?: string) => void;

async function oneGrid(content: Uint8Array, options: GridOptions, warn: Warn): Promise<object> {
  const { grid, notes, unread } = readGrid(await readSheets(content), options);
  for (const note of [...notes, ...unread]) warn(note);
  return grid;
}

/** Questions cannot be answered here, so they are warnings. That about VAT is left out: the cents are as they stand. */
async function allGrids(
  name: string,
  content: Uint8Array,
  { sheet, ...options }: GridOptions,
  warn: Warn,
): Promise<object[]> {
  const book = await readBook([{ name, content }], options);
  const found = book.found.filter(({ places }) => !sheet || places[0]?.sheet === sheet);
  const faults = [...book.faults, ...found.flatMap((one) => (one.kind === 'grid' ? one.faults : []))];
  // The grids of one region share its sizes, and so their faults.
  const distinct = new Map(faults.map((fault) => [describeSheetFault(fault, 'en'), fault]));
  if (distinct.size > 0) throw new SheetError([...distinct.values()]);

  for (const note of book.unread) if (!sheet || note.sheet === sheet) warn(note);
  for (const { kind, name: title, places, doubts, questions } of found) {
    const about = `'${title}' (${places.map(({ range }) => range).join(', ')})`;
    if (kind !== 'grid') warn({ cause: GRID.otherKind(kind) }, about);
    else for (const note of [...doubts, ...questions.filter(({ ask }) => ask !== 'vatIncluded')]) warn(note, about);
  }
  const grids = found.flatMap(({ name: title, grid }) =>
    grid ? { name: title, columns: grid.columns, rows: grid.rows, cents: grid.cents } : [],
  );
  return grids.length > 0 ? grids : refuseFile(sheet && found.length === 0 ? FILE.noSuchSheet(sheet) : GRID.notFound);
}

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      unit: { type: 'string' },
      all: { type: 'boolean' },
      sheet: { type: 'string' },
      decimal: { type: 'string' },
    },
  });
  const [file, extra] = positionals;
  const { unit, sheet, all } = values;
  const decimal = values.decimal === 'comma' ? ',' : values.decimal === 'point' ? '.' : undefined;
  if (!file || extra || (unit !== 'cm' && unit !== 'mm') || (values.decimal && !decimal)) {
    console.error(USAGE);
    return 2;
  }
  const warn: Warn = (note, about) =>
    console.error([file, 'warning', about, describeSheetFault(note, 'en')].filter(Boolean).join(': '));
  try {
    const read = await readLimited(file);
    const content = read instanceof Uint8Array ? read : refuseFile(read);
    const options: GridOptions = { unit, sheet, decimal };
    console.log(
      JSON.stringify(await (all ? allGrids(basename(file), content, options, warn) : oneGrid(content, options, warn))),
    );
    return 0;
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    for (const line of error.message.split('\n')) console.error(`${file}: ${line}`);
    const ask = error.faults.find((fault) => fault.ask)?.ask;
    if (ask) console.error(`Or settle it with --${ask}.`);
    if (!all && ask !== 'decimal' && error.faults.some((fault) => fault.row || fault.ask))
      console.error('If the file holds several grids, add --all.');
    return 1;
  }
}

import { nodesIn } from '../../../shared/catalogue/expressions.ts';
import { GRID_NAME } from '../../../shared/catalogue/read-product.ts';
import { SHAPE, WHOLE } from '../../../shared/catalogue/texts.ts';
import { sheetName, type Table } from '../../../shared/engine/link/cells.ts';
import { optionsOf } from '../../../shared/engine/product.ts';
import { withBook } from '../../../shared/pricing/book.ts';
import type { Charge, OptionList, Product } from '../../../shared/pricing/catalogue.ts';
import { readSheets } from '../core/sheets/read.ts';
import { refuseFile, type Sheet } from '../core/sheets/sheet.ts';
import { type FolderFault, inSheet, sheetFaults } from './folder-fault.ts';
import { type Files, type Origin, type Origins, sheetOrigin } from './folder-sources.ts';
import { readList } from './list-sheet.ts';
import type { OpenSheet } from './open-sheet.ts';
import { readLookupTable } from './table-sheet.ts';
import { BOOK } from './texts.ts';

export interface FolderSheets {
  lists: Record<string, OptionList>;
  tables: Record<string, Table>;
  /** A list or table that is in use could not be read, so what the checks say of its users would be an echo. */
  refused: boolean;
}

/** Reads `lists/` and `tables/`. One that cannot be read is an error only when something names it. */
export async function readListsAndTables(
  listFiles: Files,
  tableFiles: Files,
  products: Product[],
  charges: Charge[],
  origins: Origins,
  faults: FolderFault[],
): Promise<FolderSheets> {
  let refused = false;
  async function readEach<T>(
    files: Files,
    names: (string | undefined)[],
    read: (sheets: Sheet[], file: string, name: string) => [T, OpenSheet, Origin],
  ): Promise<Record<string, T>> {
    const found = new Map<string, T>();
    for (const [file, bytes] of files) {
      const [area = '', name = ''] = file
        .normalize()
        .replace(/\.\w+$/, '')
        .split('/');
      try {
        if (!GRID_NAME.test(name) || name.length > 100) refuseFile(SHAPE.sheetName);
        if (sheetName(Object.fromEntries(found), name)) refuseFile(WHOLE.twice(name));
        const [item, { notes }, origin] = read(await readSheets(bytes), file, name);
        found.set(name, item);
        origins.set(`${area.toLowerCase()}/${name}`, origin);
        faults.push(...notes.map((note) => inSheet(file, note, 'warning')));
      } catch (failure) {
        const own = sheetFaults(file, failure);
        const used = names.some((written) => sheetName({ [name]: true }, written));
        refused ||= used;
        faults.push(
          ...(used
            ? own
            : own
                .slice(0, 1)
                .map((fault) => ({ ...fault, severity: 'warning' as const, cause: BOOK.leftOut(fault.cause) }))),
        );
      }
    }
    return Object.fromEntries(found);
  }

  const named = products.flatMap(({ features, option_lists = {} }) =>
    features.flatMap(({ options }) =>
      typeof options === 'string' && !Object.hasOwn(option_lists, options) ? options : [],
    ),
  );
  const lists = await readEach(listFiles, named, (sheets, file) => {
    const { list, sheet, columnOf } = readList(sheets);
    const origin = sheetOrigin(file, ([row, ...path]) => ({
      sheet: sheet.name,
      row: sheet.rows[Number(row)]?.number,
      column: columnOf(path),
    }));
    return [list, sheet, origin];
  });

  const nodes = tableFiles.length > 0 ? [...products, ...charges, ...Object.values(lists)].flatMap(nodesIn) : [];
  const lookups = nodes.flatMap((node) => (node.op === 'lookup' ? node : []));
  // A column that is not named outright is, in nearly every book, an option's code or one of its properties.
  const anyColumn = (): string[] =>
    products
      .map((product) => withBook(product, { lists }))
      .flatMap((product) => product.features.flatMap((step) => optionsOf(product, step)))
      .flatMap(({ code, properties = {} }) => [code, ...Object.values(properties).map(String)]);
  const tables = await readEach(
    tableFiles,
    lookups.map(({ name }) => name),
    (sheets, file, name) => {
      const columns = lookups.flatMap(({ name: written, args: [column] }) =>
        sheetName({ [name]: true }, written) ? column : [],
      );
      const literal = columns.flatMap((column) => (column.op === 'text' ? column.text : []));
      const { table, sheet } = readLookupTable(sheets, [
        ...new Set(literal.length < columns.length ? [...literal, ...anyColumn()] : literal),
      ]);
      const origin = sheetOrigin(file, ([row, column]) => ({
        sheet: sheet.name,
        row: sheet.rows[Number(row)]?.number,
        column: sheet.columns[Number(column)],
      }));
      return [table, sheet, origin];
    },
  );
  return { lists, tables, refused };
}

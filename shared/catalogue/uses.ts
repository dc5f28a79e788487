import { sheetName } from '../engine/link/cells.ts';
import { withBook } from '../pricing/book.ts';
import type { Catalogue, Charge, Product } from '../pricing/catalogue.ts';
import { nodesIn } from './expressions.ts';

export interface SheetUse {
  products: Product[];
  charges: Charge[];
  /** Of a table: the most columns that a lookup takes as keys; 0 when nothing reads it. */
  keys: number;
}

/** An item is never changed in place, and the back office asks after every save. */
const parsed = new WeakMap<object, [table: string, keys: number][]>();

function lookupsIn(item: object): [table: string, keys: number][] {
  const found =
    parsed.get(item) ??
    nodesIn(item).flatMap((node): [string, number][] =>
      node.op === 'lookup' ? [[node.name ?? '', node.args.length - 1]] : [],
    );
  parsed.set(item, found);
  return found;
}

/** What reads each list and table of a catalogue, by its name. */
export function sheetUses(
  catalogue: Pick<Catalogue, 'products' | 'charges' | 'lists' | 'tables'>,
): Record<'lists' | 'tables', Map<string, SheetUse>> {
  const { products, charges = [], lists = {}, tables = {} } = catalogue;
  const unused = (sheets: object): Map<string, SheetUse> =>
    new Map(Object.keys(sheets).map((name) => [name, { products: [], charges: [], keys: 0 }]));
  const uses = { lists: unused(lists), tables: unused(tables) };
  const tablesIn = (...items: object[]): Set<SheetUse> =>
    new Set(
      [...new Map(items.flatMap(lookupsIn).map((pair) => [`${pair}`, pair])).values()].flatMap(([name, keys]) => {
        const use = uses.tables.get(sheetName(tables, name) ?? '');
        return use ? Object.assign(use, { keys: Math.max(use.keys, keys) }) : [];
      }),
    );
  for (const product of products) {
    const shared = [...new Set(Object.values(withBook(product, catalogue).shared ?? {}))];
    for (const name of shared) uses.lists.get(name)?.products.push(product);
    for (const use of tablesIn(product, ...shared.flatMap((name) => lists[name] ?? []))) use.products.push(product);
  }
  for (const charge of charges) for (const use of tablesIn(charge)) use.charges.push(charge);
  return uses;
}

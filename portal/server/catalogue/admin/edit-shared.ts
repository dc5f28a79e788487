import { array, is, object, string } from 'superstruct';
import {
  ABSENT,
  CHARGES_ITEM,
  type DraftFinding,
  listItem,
  productItem,
  type SharedDetails,
  type SheetRow,
  type saveSharedItem,
  tableItem,
} from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { tableFault } from '../../../../shared/catalogue/cells/edit.ts';
import { listCells } from '../../../../shared/catalogue/cells/list.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import { isMalformed, readCharges, readOptions, SHEET_NAME } from '../../../../shared/catalogue/read-product.ts';
import { isObject } from '../../../../shared/catalogue/shape.ts';
import { type SheetUse, sheetUses } from '../../../../shared/catalogue/uses.ts';
import { sheetName } from '../../../../shared/engine/link/cells.ts';
import type { Catalogue, Charge } from '../../../../shared/pricing/catalogue.ts';
import { found, invalid, notFound } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { BOOK_TEXTS as texts } from '../book/texts.ts';
import { type Item, itemsOf, nameIn, revisionOf, titleOf } from '../items.ts';
import { stateOf } from './describe-changes.ts';
import { type Draft, editItem, expectSeen, readDraft, saveItem, withDraft } from './draft.ts';
import { checkItems } from './review.ts';

/** Publishing checks them all; while someone types, these show what an edit does. */
const MAX_CHECKED_PRODUCTS = 10;
const TableShape = object({ headings: array(string()), cells: array(array(string())) });

function areaOf(item: string): 'lists' | 'tables' | undefined {
  return item === listItem(nameIn(item)) ? 'lists' : item === tableItem(nameIn(item)) ? 'tables' : undefined;
}

function readersOf(catalogue: Catalogue, item: string): SheetUse | undefined {
  const area = areaOf(item);
  return area && sheetUses(catalogue)[area].get(nameIn(item));
}

const titlesOf = (use?: SheetUse): string[] => [
  ...(use?.products ?? []).map((product) => titleOf(productItem(product.slug), product)),
  ...(use?.charges ?? []).map(({ label }) => `${label}`),
];

/** The products and charges that read a list or table. */
export const usersOf = (catalogue: Catalogue, item: string): string[] => titlesOf(readersOf(catalogue, item));

export function sheetRows({ catalogue, live }: Draft): SheetRow[] {
  const uses = sheetUses(catalogue);
  const row = (item: string, content: Item, rows: number, columns: number, use?: SheetUse): SheetRow => ({
    item,
    name: nameIn(item),
    state: stateOf(live.get(item), content),
    rows,
    columns,
    used_by: titlesOf(use),
  });
  return [
    ...Object.entries(catalogue.lists ?? {}).map(([name, list]) =>
      row(listItem(name), list, list.options.length, listCells(list.options).headings.length, uses.lists.get(name)),
    ),
    ...Object.entries(catalogue.tables ?? {}).map(([name, table]) =>
      row(tableItem(name), table, table.cells.length, table.headings.length, uses.tables.get(name)),
    ),
  ].sort((a, b) => a.name.localeCompare(b.name, 'nl', { numeric: true }));
}

export function sharedDetails({ catalogue, items, live }: Draft, item: string): SharedDetails {
  const use = item === CHARGES_ITEM ? undefined : found(readersOf(catalogue, item));
  const products = use ? use.products.slice(0, 1) : catalogue.products;
  return {
    content: (items.get(item) ?? { charges: [] }) as SharedDetails['content'],
    revision: revisionOf(items.get(item)),
    live: (live.get(item) ?? null) as SharedDetails['live'],
    used_by: titlesOf(use),
    keys: use?.keys ?? 0,
    products: products.map(({ materials, ...product }) => ({ ...product, price: [] })),
    book: areaOf(item) === 'tables' ? {} : { lists: catalogue.lists, tables: catalogue.tables },
  };
}

/** A list or the charges may have errors while someone works on them, but not in their structure. */
function readContent(item: string, content: unknown): Item | undefined {
  const area = areaOf(item);
  if (!area && item !== CHARGES_ITEM) throw notFound();
  if (area === 'tables') {
    if (!is(content, TableShape)) throw invalid('content', texts.malformed);
    const fault = tableFault(content);
    if (fault) throw invalid('content', fault.nl);
    return content;
  }
  const entries = isObject(content) ? content[area ? 'options' : 'charges'] : undefined;
  const [read, faults] = (area ? readOptions : readCharges)(entries);
  // Nothing checks the keys of a stored list again.
  const fault = faults.find(area ? isError : isMalformed);
  if (fault)
    throw invalid(
      'content',
      fault.path.length > 0 ? texts.inRow(Number(fault.path[0]) + 1, fault.cause.nl) : texts.malformed,
    );
  if (area) return { options: read } as Item;
  return (entries as Charge[]).length > 0 ? { charges: entries as Charge[] } : undefined;
}

/** Why a new list or table cannot have this name. */
export function nameFault(name: string, taken: object | undefined): string | undefined {
  if (!SHEET_NAME.test(name) || /\.(csv|xlsx)$/i.test(name)) return texts.badName;
  return sheetName(taken, name) === undefined ? undefined : texts.nameTaken;
}

export function saveShared(
  services: Services,
  author: Author,
  { item, revision, content }: InputOf<typeof saveSharedItem>,
): Promise<{ revision: string }> {
  const next = readContent(item, content);
  const area = areaOf(item);
  return withDraft(services, async (draft, tx) => {
    const isNew = area && revision === ABSENT && revisionOf(draft.items.get(item)) !== revisionOf(next);
    const fault = isNew && nameFault(nameIn(item), draft.catalogue[area]);
    if (fault) throw invalid('name', fault);
    if (next) return saveItem(tx, author, draft, { item, revision }, next);
    if (draft.items.has(item)) expectSeen(draft, [{ item, revision }]);
    await editItem(tx, author, draft, item, undefined);
    return { revision: ABSENT };
  });
}

export async function checkShared(services: Services, item: string): Promise<DraftFinding[]> {
  const { catalogue } = await readDraft(services);
  const use = item === CHARGES_ITEM ? undefined : found(readersOf(catalogue, item));
  const charges = use?.charges ?? catalogue.charges ?? [];
  const readers = new Set(use?.products.slice(0, MAX_CHECKED_PRODUCTS).map(({ slug }) => slug));
  const named = new Set([...readers, ...charges.flatMap(({ products = [] }) => products)]);
  const products = catalogue.products.filter(({ slug }) => named.has(slug));
  const findings = await checkItems(services, itemsOf({ ...catalogue, products, charges, cases: undefined }));
  // Without the other products, a table's codes would seem to be nobody's.
  const partial = products.length < catalogue.products.length && areaOf(item) === 'tables';
  const isReader = (other: string | null): boolean => [...readers].some((slug) => productItem(slug) === other);
  return findings.filter((finding) =>
    finding.item === item ? isError(finding) || !partial : isError(finding) && isReader(finding.item),
  );
}

import { createHash } from 'node:crypto';
import {
  ABSENT,
  CHARGES_ITEM,
  casesItem,
  gridItem,
  listItem,
  PARTS_ITEM,
  productItem,
  tableItem,
} from '../../../shared/api/catalogue/admin.ts';
import { inOrder } from '../../../shared/catalogue/check-catalogue.ts';
import { isObject } from '../../../shared/catalogue/shape.ts';
import type { Table } from '../../../shared/engine/link/cells.ts';
import {
  CATALOGUE_FORMAT,
  type Case,
  type Catalogue,
  type Charge,
  type Grid,
  type OptionList,
  type Part,
  type Product,
} from '../../../shared/pricing/catalogue.ts';
import { gridTitle } from '../../../shared/pricing/grid.ts';
import { batches } from '../core/db/values.ts';
import { sha256 } from '../core/secrets.ts';
import { mapCalmly } from '../core/threads/breathe.ts';

/** What is drafted, compared and published as one. An item is never changed in place. */
export type Item = Product | Grid | Part[] | OptionList | Table | { charges: Charge[] } | { cases: Case[] };
export type Items = Map<string, Item>;

export const isParts = (item: Item): item is Part[] => Array.isArray(item);
export const isProduct = (item: Item): item is Product => 'features' in item;
// A product that is being edited may have any key.
export const isGrid = (item: Item): item is Grid => 'cents' in item && !isProduct(item);
export const isList = (item: Item): item is OptionList => 'options' in item && !isProduct(item);
export const isTable = (item: Item): item is Table => 'headings' in item && !isProduct(item);
export const isCharges = (item: Item): item is { charges: Charge[] } => 'charges' in item && !isProduct(item);
export const isCases = (item: Item): item is { cases: Case[] } => 'cases' in item && !isProduct(item);

/** An item per product, so that a colleague's unfinished product holds no other product's cases up. */
export function caseItems(cases: Case[]): Map<string, { cases: Case[] }> {
  const items = new Map<string, { cases: Case[] }>();
  for (const one of cases) {
    const key = casesItem(one.product);
    items.get(key)?.cases.push(one) ?? items.set(key, { cases: [one] });
  }
  return items;
}

export function itemsOf({ products, grids, parts, lists = {}, tables = {}, charges, cases = [] }: Catalogue): Items {
  const items: Items = new Map(products.map((product) => [productItem(product.slug), product]));
  for (const [name, grid] of Object.entries(grids)) items.set(gridItem(name), grid);
  for (const [name, list] of Object.entries(lists)) items.set(listItem(name), list);
  for (const [name, table] of Object.entries(tables)) items.set(tableItem(name), table);
  if (charges) items.set(CHARGES_ITEM, { charges });
  for (const [key, item] of caseItems(cases)) items.set(key, item);
  return parts.length > 0 ? items.set(PARTS_ITEM, parts) : items;
}

/** The slug or name in an item's key. */
export const nameIn = (key: string): string => key.slice(key.indexOf(':') + 1);

export const isCasesKey = (key: string): boolean => key === casesItem(nameIn(key));

export function catalogueOf(items: Items): Catalogue {
  const all = [...items.values()];
  const named = <T extends Item>(is: (item: Item) => item is T): Record<string, T> =>
    Object.fromEntries([...items].flatMap(([key, item]) => (is(item) ? [[nameIn(key), item]] : [])));
  const cases = Object.entries(named(isCases))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, item]) => item.cases);
  return {
    format: CATALOGUE_FORMAT,
    products: inOrder(all.filter(isProduct)),
    grids: named(isGrid),
    parts: all.find(isParts) ?? [],
    ...(all.some(isList) && { lists: named(isList) }),
    ...(all.some(isTable) && { tables: named(isTable) }),
    ...all.find(isCharges),
    ...(cases.length > 0 && { cases }),
  };
}

/** `base` with the given items as `source` has them, or lacks them. */
export function withItems(base: Items, source: Map<string, Item | undefined>, keys: Iterable<string>): Items {
  const items = new Map(base);
  for (const key of keys) {
    const item = source.get(key);
    if (item) items.set(key, item);
    else items.delete(key);
  }
  return items;
}

/** JSON in which the order of keys does not count. */
export function canonical(value: unknown): string | undefined {
  const sorted = (entry: object): object =>
    Object.fromEntries(Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, entry) => (isObject(entry) ? sorted(entry) : entry));
}

const revisions = new WeakMap<object, string>();
const REVISION_LENGTH = 32;

/** Follows from the content alone, so it survives a publication and is the same in every process. */
export function revisionOf(content: object | undefined): string {
  if (!content) return ABSENT;
  const revision = revisions.get(content) ?? sha256(canonical(content) ?? '').slice(0, REVISION_LENGTH);
  revisions.set(content, revision);
  return revision;
}

/** Works out the revision of a long list of parts without holding up other calls or its whole text, so that `revisionOf` has it. */
export async function learnRevision(item: Item | undefined): Promise<void> {
  if (!item || !isParts(item) || revisions.has(item)) return;
  const hash = createHash('sha256').update('[');
  await mapCalmly([...batches(item)], (some, at) => hash.update(`${at ? ',' : ''}${canonical(some)?.slice(1, -1)}`));
  revisions.set(item, hash.update(']').digest('hex').slice(0, REVISION_LENGTH));
}

/** For a large item whose revision another thread has worked out. */
export function withRevision<T extends Item>(item: T, revision: string): T {
  revisions.set(item, revision);
  return item;
}

export function revisionOfAll(items: Items): string {
  return sha256(
    [...items]
      .map(([key, item]) => `${key} ${revisionOf(item)}`)
      .sort()
      .join('\n'),
  );
}

export function changedKeys(before: Items, after: Items): string[] {
  const keys = new Set([...after.keys(), ...before.keys()]);
  return [...keys].filter((key) => revisionOf(before.get(key)) !== revisionOf(after.get(key)));
}

export function titleOf(key: string, item: Item | undefined): string {
  if (key === PARTS_ITEM) return 'Onderdelen';
  if (key === CHARGES_ITEM) return 'Toeslagen per bestelling';
  if (isCasesKey(key)) return `Controleprijzen ${nameIn(key)}`;
  if (key === listItem(nameIn(key))) return `Lijst ${nameIn(key)}`;
  if (key === tableItem(nameIn(key))) return `Tabel ${nameIn(key)}`;
  if (key === gridItem(nameIn(key))) return `Prijstabel ${gridTitle(nameIn(key))}`;
  return String((item && isProduct(item) && item.title) || nameIn(key));
}

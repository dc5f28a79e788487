import { gridItem, listItem, PARTS_ITEM, tableItem } from '../../../../shared/api/catalogue/admin.ts';
import { checkCatalogue } from '../../../../shared/catalogue/check-catalogue.ts';
import { checkProduct, type ProductCheck } from '../../../../shared/catalogue/check-product.ts';
import { type CompiledProduct, compileProduct } from '../../../../shared/catalogue/compile-product.ts';
import { nodesIn } from '../../../../shared/catalogue/expressions.ts';
import { type Fault, isError } from '../../../../shared/catalogue/fault.ts';
import { sheetName } from '../../../../shared/engine/link/cells.ts';
import { partsOf, withBook } from '../../../../shared/pricing/book.ts';
import type { Catalogue, Product } from '../../../../shared/pricing/catalogue.ts';
import { gridRules } from '../../../../shared/pricing/grid.ts';
import { sha256 } from '../../core/secrets.ts';
import { catalogueOf, type Items, revisionOf } from '../items.ts';
import { createMemory } from './remember.ts';

/** A catalogue that may have errors, with what is worked out of each product at most once. */
export interface Edition {
  items: Items;
  catalogue: Catalogue;
  product(slug: string): Product | undefined;
  /** The items that it draws on. */
  sources(slug: string): string[];
  /** The same for as long as the product and all that it draws on are. */
  fingerprint(slug: string): string;
  check(slug: string): ProductCheck;
  /** Nothing for a product that is absent or has errors. */
  compiled(slug: string): CompiledProduct | undefined;
  /** The checks of `lamel check`, but for the cases. With `only`, the other products are taken as sound. */
  faults(only?: Set<string>): Fault[];
}

/** An unchanged product is not solved again. */
const checks = createMemory<ProductCheck>(1000);
/** Products are worked through one by one, and a large one takes megabytes. */
const COMPILED = 8;

function once<T>(work: (slug: string) => T): (slug: string) => T {
  const known = new Map<string, T>();
  return (slug) => (known.has(slug) ? known : known.set(slug, work(slug))).get(slug) as T;
}

const named = new WeakMap<object, (string | undefined)[]>();

function tablesIn(item: object): (string | undefined)[] {
  if (!named.has(item))
    named.set(item, [...new Set(nodesIn(item).flatMap((node) => (node.op === 'lookup' ? [node.name] : [])))]);
  return named.get(item) ?? [];
}

/** A `published` version has passed the checks. */
export function editionOf(items: Items, published = false): Edition {
  const catalogue = catalogueOf(items);
  const { lists = {}, tables = {} } = catalogue;
  const bySlug = new Map(catalogue.products.map((product) => [product.slug, product]));
  const sources = once((slug) => {
    const product = bySlug.get(slug);
    if (!product) return [];
    const shared = Object.values(withBook(product, catalogue).shared ?? {});
    const lookups = [product, ...shared.flatMap((name) => lists[name] ?? [])].flatMap(tablesIn);
    const keys = [
      ...gridRules(product).map(({ grid }) => gridItem(grid)),
      ...shared.map(listItem),
      ...lookups.flatMap((name) => sheetName(tables, name) ?? []).map(tableItem),
      ...(partsOf(product, catalogue).length > 0 ? [PARTS_ITEM] : []),
    ];
    return [...new Set(keys)];
  });
  const fingerprint = once((slug) => {
    const product = bySlug.get(slug);
    const sheets = sources(slug).flatMap((key) => (key === PARTS_ITEM ? [] : key + revisionOf(items.get(key))));
    return sha256(JSON.stringify([revisionOf(product), sheets, product && partsOf(product, catalogue)]));
  });
  const check = once((slug) => checks(fingerprint(slug), () => checkProduct(bySlug.get(slug), catalogue)));
  const recent = createMemory<CompiledProduct>(COMPILED);

  return {
    items,
    catalogue,
    product: (slug) => bySlug.get(slug),
    sources,
    fingerprint,
    check,
    compiled(slug) {
      const written = bySlug.get(slug);
      const { product, faults } = written && !published ? check(slug) : { product: written, faults: [] };
      return product && !faults.some(isError) ? recent(slug, () => compileProduct(product, catalogue)) : undefined;
    },
    faults: (only) =>
      checkCatalogue(catalogue, (json) => {
        const product = json as Product;
        return !only || only.has(product.slug) ? check(product.slug) : { product, faults: [] };
      }).faults,
  };
}

import { sheetName } from '../engine/link/cells.ts';
import type { Written } from '../engine/link/scope.ts';
import type { Book, Part, Product } from './catalogue.ts';

/** A product with what it names of its catalogue. */
export type BookProduct = Product & Written;

/** Brings in the catalogue's tables, and its lists where the product has none of that name. */
export function withBook(product: Product, book: Pick<Book, 'lists' | 'tables'>): BookProduct {
  const own = product.option_lists ?? {};
  const shared = product.features.flatMap(({ options }): [string, string][] => {
    const name = typeof options === 'string' && !Object.hasOwn(own, options) && sheetName(book.lists, options);
    return name ? [[options as string, name]] : [];
  });
  const lists = shared.map(([written, name]) => [written, book.lists?.[name]?.options]);
  return {
    ...product,
    ...(book.tables && { tables: book.tables }),
    ...(shared.length > 0 && {
      option_lists: { ...own, ...Object.fromEntries(lists) },
      shared: Object.fromEntries(shared),
    }),
  };
}

/** Every product of a catalogue asks the same list of up to 100,000. */
const places = new WeakMap<Part[], Map<string, number>>();

/** Where a part stands in the list, by its code in any letter case; -1 when it does not. */
export function partIndex({ parts = [] }: Book, code: string): number {
  if (!places.has(parts)) places.set(parts, new Map(parts.map((part, index) => [part.code.toLowerCase(), index])));
  return places.get(parts)?.get(code.toLowerCase()) ?? -1;
}

/** The parts that a product's price rules and materials name. */
export function partsOf({ price, materials = [] }: Product, book: Book): Part[] {
  const codes = [...price, ...materials].flatMap((user) => ('part' in user && user.part ? `${user.part}` : []));
  return [...new Set(codes.flatMap((code) => book.parts?.[partIndex(book, code)] ?? []))];
}

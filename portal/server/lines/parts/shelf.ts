import type { PartCategory } from '../../../../shared/api/lines/parts.ts';
import type { Part } from '../../../../shared/pricing/catalogue.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { searchText } from '../../../../shared/text/search.ts';
import type { LiveCatalogue } from '../../catalogue/live.ts';
import { mapCalmly } from '../../core/threads/breathe.ts';

export interface ShelvedPart {
  part: Part;
  /** Folded, on one line. */
  search: string;
  /** Its category and those above it. */
  within: PartCategory[];
}

/** Parts in one order, with their search texts end to end: one scan of a string beats a call for each part. */
export interface Order {
  parts: ShelvedPart[];
  text: string;
  /** Where each part's text ends. */
  ends: number[];
}

/** The parts of one catalogue version, prepared once for searching. */
export interface Shelf {
  parts: ShelvedPart[];
  /** Without their articles, whose prices differ per company. */
  tree: PartCategory[];
  categories: Map<string, PartCategory>;
  byBareCode: Map<string, ShelvedPart>;
  /** The orders that have been asked for. */
  sorted: Map<string, Promise<Order>>;
}

/** A code without its dashes, dots and spaces, which people leave out. */
export const bare = (folded: string): string => folded.replace(/[\s._/-]/g, '');
export const collator = new Intl.Collator('nl', { numeric: true });

async function fill(parts: Part[]): Promise<Shelf> {
  const tree: PartCategory[] = [];
  const categories = new Map<string, PartCategory>();
  const byBareCode = new Map<string, ShelvedPart>();
  const paths = new Map<string, PartCategory[]>();

  // Folded, so that 'Motoren' and 'motoren' in a spreadsheet are one category.
  function pathOf(names: string[]): PartCategory[] {
    const path: PartCategory[] = [];
    for (const name of names) {
      const parent = path.at(-1);
      const id = parent ? `${parent.id}>${fold(name)}` : fold(name);
      let category = categories.get(id);
      if (!category) {
        category = { id, name, count: 0, all_children: [], articles: [] };
        categories.set(id, category);
        (parent?.all_children ?? tree).push(category);
      }
      path.push(category);
    }
    return path;
  }

  const shelved = await mapCalmly(parts, (part): ShelvedPart => {
    const key = part.category.join('>');
    const within = paths.get(key) ?? pathOf(part.category);
    paths.set(key, within);
    for (const category of within) category.count++;
    const code = fold(part.code);
    const bareCode = bare(code);
    const entry = { part, search: `${bareCode} ${searchText(part.code, part.name)}\n`, within };
    byBareCode.set(bareCode, entry);
    return entry;
  });
  return { parts: shelved, tree, categories, byBareCode, sorted: new Map() };
}

const shelves = new WeakMap<LiveCatalogue, Promise<Shelf>>();

export function shelfOf(catalogue: LiveCatalogue): Promise<Shelf> {
  const shelf = shelves.get(catalogue) ?? fill(catalogue.data.parts);
  shelves.set(catalogue, shelf);
  return shelf;
}

export function toOrder(parts: ShelvedPart[]): Order {
  let end = 0;
  const ends = parts.map(({ search }) => {
    end += search.length;
    return end;
  });
  return { parts, text: parts.map(({ search }) => search).join(''), ends };
}

/** The parts that have every word, in a new list. */
export function having({ parts, text, ends }: Order, words: string[]): ShelvedPart[] {
  const [longest, ...others] = words.toSorted((a, b) => b.length - a.length);
  if (!longest) return [...parts];
  const found: ShelvedPart[] = [];
  let row = 0;
  for (let at = text.indexOf(longest); at >= 0; at = text.indexOf(longest, ends[row])) {
    while ((ends[row] ?? Infinity) <= at) row++;
    const own = others.length > 0 ? text.slice(ends[row - 1] ?? 0, ends[row]) : '';
    if (others.every((word) => own.includes(word))) found.push(parts[row] as ShelvedPart);
  }
  return found;
}

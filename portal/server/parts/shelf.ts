import type { PartCategory } from '../../../shared/api/parts.ts';
import type { Part } from '../../../shared/pricing/catalogue.ts';
import { fold } from '../../../shared/text/fold.ts';
import type { LiveCatalogue } from '../catalogue/live.ts';

export interface ShelvedPart {
  part: Part;
  /** The code without its dashes, dots and spaces, which people leave out. */
  bareCode: string;
  search: string;
  /** Its category and those above it. */
  within: PartCategory[];
}

/** The parts of one catalogue version, prepared once for searching. */
export interface Shelf {
  parts: ShelvedPart[];
  tree: PartCategory[];
  categories: Map<string, PartCategory>;
  /** The orders that have been asked for. */
  sorted: Map<string, ShelvedPart[]>;
}

export const bare = (folded: string): string => folded.replace(/[\s._/-]/g, '');
export const collator = new Intl.Collator('nl', { numeric: true });

function fill(parts: Part[]): Shelf {
  const tree: PartCategory[] = [];
  const categories = new Map<string, PartCategory>();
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

  const shelved = parts.map((part): ShelvedPart => {
    const key = part.category.join('>');
    const within = paths.get(key) ?? pathOf(part.category);
    paths.set(key, within);
    for (const category of within) category.count++;
    within.at(-1)?.articles.push({ id: part.code, code: part.code, name: part.name, unit: part.unit });
    const code = fold(part.code);
    const bareCode = bare(code);
    return { part, bareCode, search: `${code} ${bareCode} ${fold(part.name)}`, within };
  });
  return { parts: shelved, tree, categories, sorted: new Map() };
}

const shelves = new WeakMap<LiveCatalogue, Shelf>();

export function shelfOf(catalogue: LiveCatalogue): Shelf {
  const shelf = shelves.get(catalogue) ?? fill(catalogue.data.parts);
  shelves.set(catalogue, shelf);
  return shelf;
}

export function withoutArticles(categories: PartCategory[]): PartCategory[] {
  return categories.map((category) => ({
    ...category,
    articles: [],
    all_children: withoutArticles(category.all_children),
  }));
}

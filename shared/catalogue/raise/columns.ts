import type { Expression } from '../../engine/expression.ts';
import { findName, numberIn, sheetName } from '../../engine/link/cells.ts';
import { optionsOf, type Step } from '../../engine/product.ts';
import type { BookProduct } from '../../pricing/book.ts';
import type { Book } from '../../pricing/catalogue.ts';
import { findStep } from '../expressions.ts';

/** A column of a table, or a property of a list of options. */
export interface Column {
  id: string;
  name: string;
  cells(): (string | number)[];
}

const PRICE = /prijs|prijzen|price|toeslag|kost|tarief|bedrag|korting|euro|€/i;
const MEASURE = /groep|klasse|factor|procent|%|aantal|gewicht|breedte|hoogte|lengte|uitval|(\b|_)(kg|mm|cm)(\b|_)/i;
const CLASS = /groep|klasse|factor|procent|%/i;
export const SURELY = 1e9;

export const tableColumn = (table: string, column: number): string => `table ${table}\n${column}`;
export const propertyColumn = (list: string, heading: string): string => `${list}\n${heading}`;

/** Names the options of a step wherever they are written, so that all steps that share them agree. */
export function listOf({ slug, shared, features }: BookProduct, step: Step): string {
  if (typeof step.options !== 'string') return `${slug} features,${features.indexOf(step)},options`;
  const name = shared && Object.hasOwn(shared, step.options) && shared[step.options];
  return name ? `list ${name}` : `${slug} option_lists,${step.options}`;
}

export const isPriceName = (name: string): boolean => PRICE.test(name) && !CLASS.test(name);

/** The columns that a lookup or a property can read. */
export function columnsOf(node: Expression, { tables = {} }: Book, product?: BookProduct): Column[] {
  if (node.op === 'attr') {
    const [, code = '', name = ''] = /^(.*?)\s*,\s*([^,]+)$/s.exec(node.text) ?? [];
    const step = product && findStep(product, code);
    if (!step) return [];
    const options = optionsOf(product, step);
    const headings = new Set(options.flatMap(({ properties }) => Object.keys(properties ?? {})));
    return [...headings]
      .filter((heading) => findName([heading], name) === 0)
      .map((heading) => ({
        id: propertyColumn(listOf(product, step), heading),
        name: heading,
        cells: () => options.map(({ properties }) => properties?.[heading] ?? ''),
      }));
  }
  const name = node.op === 'lookup' ? sheetName(tables, node.name) : undefined;
  const table = name === undefined ? undefined : tables[name];
  if (!table || !node.args) return [];
  const [wanted, ...keys] = node.args;
  const headings = table.headings.slice(keys.length);
  const named = (pick: Expression): number[] | null => {
    if (pick.op === 'text' || pick.op === 'number') return [findName(headings, pick.text)];
    const branches = pick.op === 'if' ? pick.args.slice(1).map(named) : [null];
    return branches.includes(null) ? null : (branches as number[][]).flat();
  };
  // A column that is picked by an answer is any but those that are plainly something else.
  const picks = named(wanted) ?? headings.flatMap((heading, at) => (/^(min|max)(\b|_)/i.test(heading) ? [] : at));
  return picks
    .filter((pick) => pick >= 0)
    .map((pick) => ({
      id: tableColumn(`${name}`, keys.length + pick),
      name: isPriceName(`${name}`) && !named(wanted) ? `${name}` : `${headings[pick]}`,
      cells: () => table.cells.map((row) => row[keys.length + pick] ?? ''),
    }));
}

/** By its name where that tells, and else by the size of its numbers: of 2 and 150, the second is the price. */
export function weightOf(columns: Column[], lastResort: number): number {
  if (columns.some(({ name }) => isPriceName(name))) return SURELY;
  if (columns.every(({ name }) => MEASURE.test(name))) return lastResort;
  const numbers = columns.flatMap(({ cells }) => cells().flatMap((cell) => Math.abs(numberIn(cell) ?? 0) || []));
  return numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? lastResort;
}

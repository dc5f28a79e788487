import { BOUND, findName, readKey, sheetName, type Token, tokenOf } from '../engine/link/cells.ts';
import type { StepOption } from '../engine/product.ts';
import type { Catalogue } from '../pricing/catalogue.ts';
import { nodesIn } from './expressions.ts';
import { type Fault, warning } from './fault.ts';
import { resembles } from './shape.ts';
import { WHOLE } from './texts.ts';

/** The columns of a list that are not properties, by the key of an option. */
export const LIST_COLUMNS = {
  code: 'code',
  title: 'titel',
  group: 'groep',
  hex: 'hex',
  image: 'afbeelding',
  description: 'omschrijving',
  price: 'meerprijs',
  lead_days: 'werkdagen',
  asks_ral: 'vraagt_ral',
  filter: 'filter',
  filter_not: 'filter_not',
  reason: 'reden',
} as const satisfies Record<Exclude<keyof StepOption, 'properties'>, string>;

const PRICE_LIKE = /prijs|price|toeslag|^meerp/i;

/** Slips that no single product can see, in a catalogue without errors: a key that nothing is, a surcharge that nothing reads. */
export function checkSheets({ products, charges = [], lists = {}, tables = {} }: Catalogue): Fault[] {
  if (Object.keys({ ...lists, ...tables }).length === 0) return [];
  const nodes = [...products, ...charges, ...Object.values(lists)].flatMap(nodesIn);
  const keysOf = new Map<string | undefined, number>();
  for (const node of nodes) {
    if (node.op === 'lookup') keysOf.set(sheetName(tables, node.name), node.args.length - 1);
  }
  const options = [
    ...products.flatMap(({ features, option_lists = {} }) => [
      ...features.map((step) => step.options),
      ...Object.values(option_lists),
    ]),
    ...Object.values(lists).map((list) => list.options),
  ].flatMap((list) => (Array.isArray(list) ? list : []));
  const known = new Set<Token>(
    [
      'NVT',
      ...options.flatMap(({ code, group = '', properties = {} }) => [code, group, ...Object.values(properties)]),
      ...nodes.flatMap((node) => (node.op === 'text' ? node.text : [])),
      ...Object.entries(tables).flatMap(([name, { cells }]) => cells.flatMap((row) => row.slice(keysOf.get(name)))),
    ].map((text) => tokenOf(`${text}`)),
  );

  const strays = Object.entries(tables).flatMap(([name, { cells }]) => {
    const found = cells.flatMap((row, at) =>
      row.slice(0, keysOf.get(name) ?? 0).flatMap((cell, column) => {
        const key = BOUND.test(cell) ? '*' : readKey(cell, known);
        const stray =
          key !== '*' && 'codes' in key && key.codes.find((code) => typeof code === 'string' && !known.has(code));
        return stray && !/^[\d.,]+ ?[a-z²]*$/.test(`${stray}`) ? { at, column, cell, stray: `${stray}` } : [];
      }),
    );
    return found.slice(0, 1).map(({ at, column, cell, stray }) => {
      const start = cell.toLowerCase().indexOf(stray);
      return warning(
        ['tables', name, at, column],
        WHOLE.strayCode(cell.slice(start, start + stray.length), found.length - 1),
      );
    });
  });

  const read = nodes.flatMap((node) =>
    node.op === 'attr' ? node.text.slice(node.text.lastIndexOf(',') + 1).trim() : [],
  );
  const unread = Object.entries(lists).flatMap(([name, list]) =>
    [...new Set(list.options.flatMap(({ properties = {} }) => Object.keys(properties)))].flatMap((heading) => {
      const meant = Object.values(LIST_COLUMNS).find((column) => resembles(heading, column));
      const costly =
        PRICE_LIKE.test(heading) && !/groep|klasse/i.test(heading) && !list.options.some(({ price }) => price);
      if (!(meant || costly) || read.some((property) => findName([heading], property) === 0)) return [];
      return warning(
        ['lists', name, 0, 'properties', heading],
        WHOLE.unreadColumn(heading, meant ?? LIST_COLUMNS.price),
      );
    }),
  );
  return [...strays, ...unread];
}

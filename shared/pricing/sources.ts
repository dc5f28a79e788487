import { evaluate, leafAt, plainValue, type Reader } from '../engine/exact.ts';
import type { Expression } from '../engine/expression.ts';
import type { Path } from '../engine/findings.ts';
import type { Sourced } from '../engine/link/pack.ts';
import { print, quote } from '../engine/link/print.ts';
import type { Linked } from '../engine/link/scope.ts';
import type { Book } from './catalogue.ts';

/**
 * The file and the cell or line in which something was written, by its path from the catalogue. Only a folder knows
 * that: a stored catalogue has the names and the sizes, and not the supplier's layout.
 */
export type Locate = (path: Path) => string | undefined;

/** `features[3].options[0].filter` */
export function pathText(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}

const SHEETS: unknown[] = ['grids', 'lists', 'tables', 'parts'];

function fileAndCell({ grids, lists, tables, parts }: Book, [area, name = '', ...rest]: Path): [string, string] {
  const [row, column] = rest.map(Number) as [number, number];
  if (area === 'parts') return ['parts.csv', `${parts?.[Number(name)]?.code}`];
  if (area === 'grids') return [`grids/${name}`, `${grids[name]?.columns[column]} × ${grids[name]?.rows[row]}`];
  if (area === 'lists') {
    const heading = rest.length > 2 ? rest[2] : rest[1] === 'price' ? 'meerprijs' : 'groep';
    return [`lists/${name}.csv`, `${lists?.[name]?.options[row]?.code}: ${heading}`];
  }
  if (area !== 'tables') return [`products/${name}.json`, pathText(rest)];
  const table = tables?.[name];
  // The last entry is how many keys the lookup has.
  return [
    `tables/${name}.csv`,
    `${table?.cells[row]?.slice(0, Number(rest[2])).join('; ')}: ${table?.headings[column]}`,
  ];
}

/** Words a path from a product: `grids/xp.csv F8 (1200 × 1400)`, or without the cell's address where that is not known. */
export function sourcesOf(slug: string, book: Book, locate?: Locate): (path: Path) => string {
  return (own) => {
    const path = SHEETS.includes(own[0]) ? own : ['products', slug, ...own];
    const [file, cell] = fileAndCell(book, path);
    return `${locate?.(path) ?? file} (${cell})`;
  };
}

/** The cells that a number is made of, or that put it on request. */
export function cellsRead(node: Expression, read: Reader): Path[] {
  if (!node.args) return [];
  const { op, args, table } = node;
  if (op === 'if') {
    const truth = evaluate(args[0], read);
    return cellsRead(args[truth === undefined ? 0 : truth ? 1 : 2] as Expression, read);
  }
  const leaf = table && leafAt(node, read);
  if (typeof leaf !== 'number') return args.flatMap((arg) => cellsRead(arg, read));
  const place = (table as Sourced).places[leaf];
  return place ? [place[0] === 'tables' ? [...place, args.length - 1] : place] : [];
}

/** An expression with the numbers filled in, and of each `if` only the branch that counts: `138 * max(1, 3.1175)`. */
export function filledIn(tree: Expression, read: Reader): string {
  const taken = (node: Linked): Expression => {
    if (!node.args || node.table || node.named) return node;
    const [first, ...rest] = node.args;
    if (node.op === 'if') return taken(rest[evaluate(first, read) ? 0 : 1] as Expression);
    return { ...node, args: [taken(first), ...rest.map(taken)] };
  };
  return print(taken(tree), (node: Linked) => {
    if (!node.named && (node.args ? !node.table : node.op === 'number')) return undefined;
    const value = plainValue(node, read);
    return typeof value === 'string' ? quote(value) : `${value}`;
  });
}

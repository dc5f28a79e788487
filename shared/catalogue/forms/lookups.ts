import { BOUND, findName, readColumn, readKey, sheetName, type Table, tokenOf } from '../../engine/link/cells.ts';
import { quote } from '../../engine/link/print.ts';
import type { Written } from '../../engine/link/scope.ts';
import { fold } from '../../text/fold.ts';
import { BLANK, findTerm, isNumber, parseForm, sourceOf, type Term } from './terms.ts';
import { WORDS } from './texts.ts';

/** A cell of a table. The column and each key is a term, a text in quotes, a number or blank. */
export interface TableCell {
  table: string;
  column: string;
  keys: string[];
}

export const isLookup = (source: string): boolean => source.startsWith('lookup(');
export const unquoted = (source: string): string | undefined => /^('[^']*'|"[^"]*")$/.exec(source)?.[0].slice(1, -1);

export function writeLookup({ table, column, keys }: TableCell): string {
  return `lookup(${[table.toLowerCase(), column, ...keys].join(', ')})`;
}

export function readLookup(product: Written, terms: Term[], source: string): TableCell | null {
  const root = parseForm(source);
  if (root?.op !== 'lookup') return null;
  const [column = BLANK, ...keys] = root.args.map((arg) => sourceOf(product, arg));
  const isPlain = (part: string): boolean => isNumber(part) || unquoted(part) !== undefined || !!findTerm(terms, part);
  const table = sheetName(product.tables, root.name) ?? sourceOf(product, root).slice('lookup('.length).split(',')[0];
  return keys.length > 0 && [column, ...keys].every(isPlain) ? { table: table ?? BLANK, column, keys } : null;
}

/** A number, a term that is one, or a table's cell: what a form has a single control for. */
export function isOperand(product: Written, terms: Term[], source: string): boolean {
  return isNumber(source) || findTerm(terms, source)?.type === 'number' || !!readLookup(product, terms, source);
}

export function operandInWords(product: Written, terms: Term[], source: string): string {
  const cell = isLookup(source) && readLookup(product, terms, source);
  if (cell) return WORDS.fromTable(cell.table);
  return findTerm(terms, source)?.title ?? (isNumber(source) ? source.replace('.', ',') : source);
}

export const tableNamed = ({ tables }: Written, name: string): Table | undefined =>
  tables?.[sheetName(tables, name) ?? ''];

/** The texts that a cell can hold. */
export function textsIn(product: Written, { table, column, keys }: TableCell): string[] {
  const { headings = [], cells = [] } = tableNamed(product, table) ?? {};
  const named = unquoted(column);
  const at = named === undefined ? -1 : findName(headings, named);
  const values = readColumn(
    cells.flatMap((row) => (at < 0 ? row.slice(keys.length) : (row[at] ?? ''))),
    false,
  ).cells;
  return [...new Map(values.flatMap((value) => (value == null ? [] : [[fold(`${value}`), `${value}`]]))).values()];
}

/** How well a term fits cells: the share of their codes that it can be, and a little for its name in their heading. */
function scoreOf(term: Term, heading: string, cells: string[]): number {
  const words = (text: string): string[] => fold(text).match(/[a-z\d]+/g) ?? [];
  const own = words(
    `${term.heading ?? `${term.title} ${term.source.replace(/^\w+\(/, '')}`} ${term.kind === 'area' ? 'm2' : ''}`,
  );
  const named = words(heading).some((word) => own.includes(word));
  if (!term.values || cells.some((cell) => BOUND.test(cell)))
    return named && term.type === 'number' && cells.every((cell) => /[\d*]/.test(cell)) ? 1 : 0;
  const tokens = new Set(term.values.map(([value]) => tokenOf(value)));
  const codes = cells.flatMap((cell) => {
    const key = readKey(cell, tokens);
    return typeof key === 'object' && 'codes' in key ? key.codes : [];
  });
  const share = codes.filter((code) => tokens.has(code)).length / (codes.length || 1);
  return share < 0.5 ? 0 : share + (named ? 0.5 : 0);
}

function bestFit(terms: Term[], heading: string, cells: string[]): Term | undefined {
  const scores = terms.map((term) => scoreOf(term, heading, cells));
  const best = Math.max(0, ...scores);
  return best > 0 ? terms[scores.indexOf(best)] : undefined;
}

/** A proposal for reading a table, from its headings and codes. `hint` is the key that was chosen before the table. */
export function proposeLookup(terms: Term[], name: string, { headings, cells }: Table, hint = BLANK): TableCell {
  const columnAt = (at: number): string[] => [...new Set(cells.map((row) => row[at] ?? ''))];
  // The key that was asked for wins a tie.
  const ranked = terms.toSorted((a, b) => Number(b.source === hint) - Number(a.source === hint));
  const fits = headings.slice(0, 12).map((heading, at) => bestFit(ranked, heading, columnAt(at)));
  const isKey = (at: number): boolean => !!fits[at] || columnAt(at).some((cell) => BOUND.test(cell) || cell === '*');

  const across = bestFit(
    terms.filter(({ values }) => values),
    '',
    headings.slice(-2),
  );
  const firstAcross = headings.findIndex(
    (heading, at) => at > 0 && across?.values?.some(([value]) => findName([heading], value) === 0),
  );
  const firstOther = headings.findIndex((_, at) => at > 0 && !isKey(at));
  const count = firstAcross > 0 ? firstAcross : firstOther > 0 ? firstOther : headings.length - 1;
  const rest = headings.slice(count);
  const keys = headings.slice(0, count).map((_, at) => fits[at]?.source ?? BLANK);
  if (!keys.includes(hint) && keys.includes(BLANK)) keys[keys.lastIndexOf(BLANK)] = hint;
  const column = across && firstAcross > 0 ? across.source : rest.length === 1 ? quote(rest[0] ?? '') : BLANK;
  return { table: name, column, keys };
}

/** A new table with a row for each value of its key, or a first tier. */
export function tableFor(key: Term | undefined, heading: string): Table {
  const rows = key?.values?.map(([value]) => value).filter((value) => value !== 'NVT') ?? (key ? ['vanaf 0'] : []);
  const title = key?.heading ?? key?.title ?? WORDS.key;
  return { headings: [title + (key?.unit ? ` (${key.unit})` : ''), heading], cells: rows.map((row) => [row, '']) };
}

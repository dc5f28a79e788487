import type { Cause } from '../../text/cause.ts';
import { fold } from '../../text/fold.ts';
import type { Cell } from '../lookup.ts';
import { CELLS } from './causes.ts';

/**
 * A lookup table as it is stored. Cells stay text, since only a lookup says which columns are keys, and whether `10,20`
 * is a number or two codes. A number in it has no thousands separator.
 */
export interface Table {
  headings: string[];
  cells: string[][];
}

/** Leading zeros make a code. */
const NUMBER = /^-?(0|[1-9]\d{0,14})([.,]\d+)?$/;
export const THOUSANDS_OR_DECIMALS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
export const BOUND = /^(t\/m|tot en met|<=|≤|(vanaf|>=|≥))\s*(?=[-\d])/i;
export const KEY_UNIT = /\s*(mm|m²|m2|kg|st|stuks?)\.?$/i;
export const DASH = /^(€ ?)?[-–—−]+$/;
export const ON_REQUEST = /^((prijs )?op\s+aanvraag|o\.a\.)\s*\**$/i;
/** Among numbers these say that there is none. Among texts an `x` may well mean yes. */
export const NO_NUMBER = /^([x×]|n\.? ?v\.? ?t\.?|n\.?\/?a\.?|niet (leverbaar|mogelijk))$/i;

/** As a float that prints as the same decimal, without an exponent. */
export function numberIn(cell: string | number): number | undefined {
  if (typeof cell === 'string' && !NUMBER.test(cell)) return undefined;
  const value = Number(Number(String(cell).replace(',', '.')).toPrecision(15));
  return Math.abs(value) < 1e-6 ? 0 : value;
}

export interface Column {
  /** Absent when it has no value at all. */
  type?: 'number' | 'text';
  cells: Cell[];
  /** The first cell that makes it text, when others are numbers. */
  odd?: number;
  /** A cell that can be read in two ways. */
  ambiguous?: number;
}

/** A column is numbers when all of its values are. Without `requests`, 'op aanvraag' is no value. */
export function readColumn(written: (string | number)[], requests: boolean): Column {
  const cells = written.map((cell): Cell => {
    if (typeof cell === 'number') return cell;
    if (ON_REQUEST.test(cell)) return requests ? undefined : null;
    return cell === '' || DASH.test(cell) ? null : cell;
  });
  const numbers = cells.map((cell) => (cell == null ? cell : (numberIn(cell) ?? null)));
  const some = numbers.some((number) => number != null);
  const text = cells.findIndex(
    (cell, at) => cell != null && numbers[at] === null && !(some && NO_NUMBER.test(`${cell}`)),
  );
  if (text >= 0)
    return { type: 'text', cells: cells.map((cell) => (cell == null ? cell : `${cell}`)), ...(some && { odd: text }) };
  const ambiguous = written.findIndex((cell) => typeof cell === 'string' && THOUSANDS_OR_DECIMALS.test(cell));
  return { ...(some && { type: 'number' }), cells: numbers, ...(ambiguous >= 0 && { ambiguous }) };
}

/** A code as keys are compared: a number by its value, and anything else in lower case. */
export type Token = string | number;

export function tokenOf(code: string): Token {
  const number = THOUSANDS_OR_DECIMALS.test(code) ? undefined : numberIn(code);
  return number ?? (/^n\.?v\.?t\.?$/i.test(code) ? 'nvt' : code.toLowerCase());
}

export type KeyCell = { codes: Token[] } | { upTo: number } | { from: number } | '*';

/** `texts` are those that the key can be; a key that is a number has none. */
export function readKey(cell: string, texts?: Set<Token>): KeyCell | Cause {
  if (cell === '*') return cell;
  if (texts?.has(tokenOf(cell))) return { codes: [tokenOf(cell)] };
  if (cell === '' || DASH.test(cell)) return CELLS.emptyKey;
  const size = (written: string): number | Cause => {
    const bare = written.replace(KEY_UNIT, '');
    return THOUSANDS_OR_DECIMALS.test(bare) ? CELLS.ambiguous(cell) : (numberIn(bare) ?? CELLS.noNumberKey(cell));
  };
  const [start, , from] = BOUND.exec(cell) ?? [];
  if (start) {
    const bound = size(cell.slice(start.length));
    return typeof bound !== 'number' ? bound : from ? { from: bound } : { upTo: bound };
  }
  const parts = cell.split(/\s*,\s+|\s*[;\n]\s*/).filter(Boolean);
  if (texts) {
    const codes = parts.flatMap((part) => (texts.has(tokenOf(part)) ? part : part.split(',')));
    return { codes: [...new Set(codes.flatMap((code) => (code.trim() ? tokenOf(code.trim()) : [])))] };
  }
  // A table may serve another product's codes too, but a word with a digit in it was meant as a number.
  const codes = parts.map((part) => (/\d/.test(part) ? size(part) : tokenOf(part)));
  return codes.find((code) => typeof code === 'object') ?? { codes: [...new Set(codes as Token[])] };
}

const plain = (name: string): string => fold(name).replace(/\.?[\s_]+/g, '_');

/** Where a name stands among headings, in any letter case, with spaces for `_`, or before a note in brackets; or -1. */
export function findName(headings: string[], name: string): number {
  const token = tokenOf(name);
  const tests: ((heading: string) => boolean)[] = [
    (heading) => heading === name,
    (heading) => tokenOf(heading) === token,
    (heading) => plain(heading.replace(/\s*[([].*[)\]]$/, '')) === plain(name),
    (heading) => heading.split(', ').map(tokenOf).includes(token),
  ];
  for (const test of tests) {
    const found = headings.flatMap((heading, at) => (test(heading) ? at : []));
    if (found.length > 0) return found.length > 1 ? -1 : (found[0] as number);
  }
  return -1;
}

/** The table or list that is meant by a name, with or without its file's extension. */
export function sheetName(sheets: object = {}, written = ''): string | undefined {
  const names = Object.keys(sheets);
  return names[findName(names, written.replace(/\.(csv|xlsx)$/i, ''))];
}

import { same } from '../../api/values.ts';
import { numberIn } from '../../engine/link/cells.ts';
import type { Path } from '../fault.ts';
import { formulaInWords } from '../formula-words.ts';
import type { Pair } from './carry-raise.ts';
import { changedNumbers } from './numbers.ts';
import { ENTRIES, type Identity, pairUp } from './pair.ts';
import { WORDS } from './texts.ts';

/** One amount, cell or condition that is new, gone or different. */
export interface ChangedAmount {
  /** From the item, where it now stands. */
  path: Path;
  /** Of a table's cell or an option's property: the end of the path that it had. */
  cell?: Path;
  /** The numbers in it that changed, where nothing else did. */
  pairs: Pair[];
  /** What it does to prices that its numbers do not show: a price that lapses, or one that counts differently. */
  effect?: 'lapses' | 'terms';
  /**
   * In Dutch; null where there is none. Of a formula it gives just the numbers that changed, and the formula that they
   * stand `within`. A raise changes a hundred thousand cells, of which few are read.
   */
  words(): { place: string; before: string | null; after: string | null; within?: string };
}

/** Old and new. Undefined is absent. */
export type Two<T> = [T | undefined, T | undefined];

export interface Reading<T> {
  /** Two are the same when this is. */
  key(entry: T): unknown;
  words(entry: T, side: number): string;
  /** The text whose numbers are amounts. */
  numbers?(entry: T): string;
  effect?: ChangedAmount['effect'];
}

export function differing<T>(place: () => string, path: Path, two: Two<T>, reading: Reading<T>): ChangedAmount[] {
  const [was, now] = two.map((entry) => (entry === undefined ? undefined : reading.key(entry)));
  if (same(was, now)) return [];
  const [before, after] = two.map((entry) => (entry === undefined ? '' : (reading.numbers?.(entry) ?? '')));
  const said = (side: 0 | 1): string | null =>
    [was, now][side] === undefined ? null : reading.words(two[side] as T, side);
  const effect = reading.effect === 'lapses' && now !== undefined ? undefined : reading.effect;
  const pairs = changedNumbers(before ?? '', after ?? '');
  function words(): ReturnType<ChangedAmount['words']> {
    const whole = { place: place(), before: said(0), after: said(1) };
    const rest = (side: 0 | 1): string => `${said(side)}`.replace(/[\d.,]/g, '');
    if (pairs.length === 0 || /^-?[\d.,]+$/.test(`${after}`) || rest(0) !== rest(1)) return whole;
    const numbers = (side: 0 | 1): string => pairs.map((pair) => formulaInWords(`${pair[side]}`)).join(WORDS.and);
    return { place: whole.place, before: numbers(0), after: numbers(1), within: `${whole.after}` };
  }
  return [{ path, pairs, effect, words }];
}

/** Each entry with what it was, and then those that are gone; with its places, of which one may be -1. */
export function paired<T>(
  before: T[] = [],
  after: T[] = [],
  identities: Identity<T>[] = ENTRIES,
): [Two<T>, at: number, was: number][] {
  const pairs = pairUp(before, after, identities);
  const kept = new Set(pairs.values());
  const places = [
    ...after.map((_, at) => [at, pairs.get(at) ?? -1] as const),
    ...before.flatMap((_, was) => (kept.has(was) ? [] : [[-1, was] as const])),
  ];
  return places.flatMap(([at, was]) => (same(before[was], after[at]) ? [] : [[[before[was], after[at]], at, was]]));
}

export const latest = <T>([was, now]: Two<T>): T => (now ?? was) as T;
export const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' › ');

export function text<T>(read: (entry: T) => unknown, words: (text: string) => string, effect?: 'lapses'): Reading<T> {
  const written = (entry: T): string => `${read(entry) ?? ''}`;
  return {
    key: (entry) => written(entry) || undefined,
    words: (entry) => words(written(entry)),
    numbers: written,
    effect,
  };
}

/** The digits in a code are no amount. */
export function cellOf<T>(read: (entry: T) => string | number | undefined): Reading<T> {
  return { ...text(read, String), numbers: (entry) => `${numberIn(read(entry) ?? '') ?? ''}` };
}

export function flag<T>(read: (entry: T) => boolean | undefined, words: string[]): Reading<T> {
  return { key: (entry) => !!read(entry), words: (entry) => `${words[Number(!!read(entry))]}`, effect: 'terms' };
}

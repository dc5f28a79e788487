import { type Fields, isFields } from '../../api/values.ts';
import { MAX_KEYS } from '../../engine/limits.ts';
import type { Case } from '../../pricing/catalogue.ts';
import { caseKey } from '../cases/answers.ts';

/** What tells an entry apart; nothing for one that cannot be told this way. */
export type Identity<T> = (entry: T) => string | undefined;

/** Which entry of `before` each of `after` was, by their places. Each identity pairs what the earlier ones have left. */
export function pairUp<T>(before: T[], after: T[], identities: Identity<T>[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const left = new Set(before.keys());
  for (const identity of identities) {
    if (left.size === 0 || pairs.size === after.length) break;
    const waiting = new Map<string | undefined, number[]>();
    for (const at of [...left].reverse()) {
      const key = identity(before[at] as T);
      if (key !== undefined) waiting.get(key)?.push(at) ?? waiting.set(key, [at]);
    }
    after.forEach((entry, at) => {
      const was = pairs.has(at) ? undefined : waiting.get(identity(entry))?.pop();
      if (was === undefined) return;
      pairs.set(at, was);
      left.delete(was);
    });
  }
  return pairs;
}

/** The first key must be there. */
const by =
  (...keys: string[]): Identity<unknown> =>
  (entry) =>
    isFields(entry) && entry[keys[0] ?? ''] !== undefined ? JSON.stringify(keys.map((key) => entry[key])) : undefined;

/** Two entries that agree on one of these are one, also when two people added them. */
export const SURE: Identity<unknown>[] = [
  by('code'),
  (entry) => (isFields(entry) && isFields(entry.answers) ? caseKey(entry as unknown as Case) : undefined),
  (entry) => JSON.stringify(entry),
  by('label', 'when', 'products'),
  by('require'),
  by('text'),
];

/** For steps, options, rules, values, materials, charges, parts and cases: also one that was renamed or given another condition. */
export const ENTRIES: Identity<unknown>[] = [
  ...SURE,
  by('grid', 'label'),
  by('amount', 'label'),
  by('label', 'when'),
  by('amount', 'when'),
  by('grid', 'when'),
  by('label'),
  by('title'),
  by('formula'),
  by('reason'),
  by('when'),
  (entry) => (isFields(entry) && 'require' in entry ? 'a rule' : undefined),
];

/** Only a lookup knows which columns are keys. They stand on the left, so rows pair by the longest start that they share. */
export function rowIdentities(headings: string[]): Identity<Fields>[] {
  const most = Math.min(MAX_KEYS, headings.length - 1);
  const starts = Array.from({ length: Math.max(0, most) }, (_, at) => headings.slice(0, most - at));
  return [headings, ...starts, headings.slice(1)].map(
    (some) => (row) => JSON.stringify(some.map((heading) => row[heading])),
  );
}

export const rowsOf = ({ headings, cells }: { headings: string[]; cells: string[][] }): Fields[] =>
  cells.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at] ?? ''])));

import { isFields } from '../api/values.ts';

// What is made on the device has a local id, until the server has given it its own.

const PER_CHANGE = 1000;
const HIGHEST = -1e12;

/** `at` is the change's time, which no other change of the user has. */
export const localId = (at: number, place = 0): number => -(at * PER_CHANGE + (place % PER_CHANGE));
export const localName = (at: number, place = 0): string => `device:${at}-${place}`;
export const localFile = (key: string): string => `device/${key}`;

export const isLocalId = (value: unknown): value is number => typeof value === 'number' && value < HIGHEST;
export const isLocalFile = (value: unknown): value is string =>
  typeof value === 'string' && /^device\/[\da-f]{32}$/.test(value);
export const isLocal = (value: unknown): boolean =>
  isLocalId(value) || isLocalFile(value) || (typeof value === 'string' && /^device:\d+-\d+$/.test(value));

/** A copy in which each number and text is replaced. An item of a list goes when it, or its `path`, becomes null. */
export function replaceLeaves<T>(value: T, replace: (leaf: unknown) => unknown): T {
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const replaced = replaceLeaves(item, replace);
      const isGone = (one: typeof item): boolean => one === null || one?.path === null;
      return isGone(replaced) && !isGone(item) ? [] : [replaced];
    }) as T;
  }
  if (!isFields(value)) return replace(value) as T;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, replaceLeaves(inner, replace)])) as T;
}

export function leavesOf(value: unknown): unknown[] {
  return Array.isArray(value) || isFields(value) ? Object.values(value).flatMap(leavesOf) : [value];
}

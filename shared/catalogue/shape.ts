import type { Cause } from '../text/cause.ts';
import { error, type Fault, type Path, warning } from './fault.ts';
import { SHAPE } from './texts.ts';

/**
 * Reads a value that a person wrote, noting every fault. Unlike a struct it mends what is plainly meant (a code written
 * as a number), tells a misspelt key from a foreign one, and gives its causes in two languages.
 */
export type Shape = (value: unknown, path: Path, faults: Fault[]) => unknown;

export function refuse(path: Path, faults: Fault[], cause: Cause): undefined {
  faults.push(error(path, cause));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function text(most: number, form?: [RegExp, Cause]): Shape {
  return (value, path, faults) => {
    if (typeof value !== 'string' && typeof value !== 'number') return refuse(path, faults, SHAPE.text);
    const clean = String(value)
      .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '')
      .normalize();
    if (clean.length > most) return refuse(path, faults, SHAPE.tooLong(most));
    if (clean.trim() === '') return refuse(path, faults, SHAPE.empty);
    return !form || form[0].test(clean.trim()) ? clean.trim() : refuse(path, faults, form[1]);
  };
}

export const flag: Shape = (value, path, faults) =>
  typeof value === 'boolean' ? value : refuse(path, faults, SHAPE.flag);

/** A number with at most so many decimals, also in quotes. `"1.500"` is not read: it may mean either. */
export function number(min: number, max: number, decimals = 0): Shape {
  return (written, path, faults) => {
    const value = typeof written === 'string' && /^-?\d+(\.\d\d?)?$/.test(written.trim()) ? Number(written) : written;
    return typeof value === 'number' && value >= min && value <= max && Number(value.toFixed(decimals)) === value
      ? value
      : refuse(path, faults, SHAPE.number(min, max, decimals === 0));
  };
}

export function oneOf(values: readonly string[]): Shape {
  return (value, path, faults) => {
    const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
    return values.includes(word) ? word : refuse(path, faults, SHAPE.oneOf(values));
  };
}

export function listOf(item: Shape, most: number, least = 0): Shape {
  return (value, path, faults) => {
    if (!Array.isArray(value)) return refuse(path, faults, SHAPE.list);
    if (value.length > most) return refuse(path, faults, SHAPE.tooMany(most));
    if (value.length < least) return refuse(path, faults, SHAPE.empty);
    return value.map((entry, index) => item(entry, [...path, index], faults));
  };
}

export function mapOf(item: Shape, most: number): Shape {
  return (value, path, faults) => {
    if (!isObject(value)) return refuse(path, faults, SHAPE.object);
    const entries = Object.entries(value);
    if (entries.length > most) return refuse(path, faults, SHAPE.tooMany(most));
    return Object.fromEntries(entries.map(([key, entry]) => [key, item(entry, [...path, key], faults)]));
  };
}

/**
 * An object with these keys. A null or an empty text is an absent key. A slip from one of the `later` keys only warns,
 * since a catalogue of the first format may have it as a key of its own.
 */
export function fields<T>(
  shapes: { [Key in keyof Required<T>]: Shape },
  required: (keyof T & string)[],
  later: string[] = [],
): Shape {
  const known = new Map<string, Shape>(Object.entries(shapes));
  return (value, path, faults) => {
    if (!isObject(value)) return refuse(path, faults, SHAPE.object);
    const absent = (key: string): boolean => (value[key] ?? '') === '';
    const result: Record<string, unknown> = {};
    for (const [key, shape] of known) if (!absent(key)) result[key] = shape(value[key], [...path, key], faults);
    for (const key of required.filter(absent)) refuse([...path, key], faults, SHAPE.missing(key));
    for (const key of Object.keys(value)) {
      if (known.has(key) || absent(key) || /^[$_]/.test(key)) continue;
      // Leaving out a misspelt filter would sell what cannot be made.
      const meant = [...known.keys()].filter((name) => resembles(key, name));
      const note = meant.every((name) => later.includes(name)) ? warning : error;
      faults.push(note([...path, key], meant[0] ? SHAPE.misspelt(key, meant[0]) : SHAPE.unknown(key)));
    }
    return result;
  };
}

/** Equal but for case, punctuation and one slip of the fingers. */
export function resembles(typed: string, name: string): boolean {
  const [a = '', b = ''] = [typed, name].map((word) => word.toLowerCase().replace(/[^a-z]/g, ''));
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const same = (skipA: number, skipB: number): boolean => a.slice(start + skipA) === b.slice(start + skipB);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start] && same(2, 2);
  return a === b || (b.length > 2 && (same(1, 1) || same(1, 0) || same(0, 1) || swapped));
}

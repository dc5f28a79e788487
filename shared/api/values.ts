export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Equal as JSON is, in whatever order the keys stand. Null and a missing value are the same. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (isFields(a) && isFields(b)) return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  return a == null && b == null;
}

export const isEmpty = (fields: object): boolean => Object.keys(fields).length === 0;

export function only<T>(fields: Partial<T>, test: (name: keyof T) => boolean): Partial<T> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => test(name as keyof T))) as Partial<T>;
}

/** The fields that have another value in `from`. */
export function differing<T>(fields: Partial<T>, from: Partial<T>): Partial<T> {
  return only(fields, (name) => !same(fields[name], from[name]));
}

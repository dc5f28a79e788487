// Columns are integers and text on both databases: booleans are 0 or 1, times ISO strings in UTC, documents JSON text.
// So rows read the same on either, and move between them unchanged.

export type Bit = 0 | 1;
export type Json<T> = string & { readonly holds: T };

export function bit(value: boolean): Bit {
  return value ? 1 : 0;
}

export function toJson<T>(value: T): Json<T> {
  return JSON.stringify(value) as Json<T>;
}

export function fromJson<T>(text: Json<T>): T {
  return JSON.parse(text);
}

/** Batches for an insert of many rows, since a statement takes a limited number of values. */
export function* batches<T>(rows: T[], size = 200): Generator<T[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}

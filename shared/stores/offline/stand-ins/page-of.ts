import type { Infer } from 'superstruct';
import type { ListQuery, Page } from '../../../api/fields.ts';
import { searchFor } from '../../../text/search.ts';

interface Listing<T> {
  words(row: T): string[];
  /** For the sort keys that are no field of a row. */
  sorts?: Record<string, (row: T) => string>;
}

/** A list of the records that the device has. They are few, so one page holds them unless a size is asked for. */
export function pageOf<T extends object>(rows: T[], query: Infer<typeof ListQuery>, listing: Listing<T>): Page<T> {
  const { search = '', sort_by = 'created_at', sort_order = 'desc', per_page = rows.length || 1 } = query;
  const matches = searchFor(search);
  const keyOf = listing.sorts?.[sort_by] ?? ((row: T) => String(row[sort_by as keyof T] ?? ''));
  const compare = (a: T, b: T): number => keyOf(a).localeCompare(keyOf(b), 'nl', { numeric: true });
  const found = rows
    .filter((row) => matches(...listing.words(row)))
    .sort((a, b) => (sort_order === 'asc' ? compare(a, b) : compare(b, a)));
  const data = found.slice(0, per_page);
  const [from, to] = data.length > 0 ? [1, data.length] : [null, null];
  return { data, current_page: 1, last_page: 1, per_page, total: found.length, from, to };
}

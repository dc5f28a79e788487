import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import type { Endpoint, InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import { $route, setQuery } from '../core/router.ts';
import { useLiveQuery } from './useLiveQuery.ts';
import type { Query } from './useQuery.ts';

export type Direction = 'asc' | 'desc';

export interface Sorting {
  by: string;
  direction: Direction;
}

export interface ListOptions<E extends Endpoint, F extends string> {
  /** Newest first unless given. */
  sort?: Sorting;
  /** Further fields of the endpoint's input that the user sets, such as `status`. */
  filters?: F[];
  /** Fields that the page sets. */
  input?: Partial<InputOf<E>>;
  /** Keeps the state out of the URL: for a list in a dialog, or a second one on a page. */
  local?: boolean;
}

export interface List<P, F extends string = string> extends Query<P> {
  search: string;
  sorting: Sorting;
  /** Whether a search or filter narrows it. */
  narrowed: boolean;
  /** What is sent besides the page number; an export takes the same. */
  criteria: Record<string, string>;
  setSearch(text: string): void;
  setPage(page: number): void;
  /** Sorts by a key, or turns the order around. */
  sortBy(key: string): void;
  /** Spread it on a Select, DateField or Tabs. */
  filter(name: F): { value: string; onValue(value: string): void };
  clear(): void;
}

const NEWEST: Sorting = { by: 'created_at', direction: 'desc' };

/** A paged list whose search, order, filters and page stand in the URL. */
export function useList<E extends Endpoint, F extends string = never>(
  endpoint: E,
  { sort = NEWEST, filters = [], input, local }: ListOptions<E, F> = {},
): List<OutputOf<E>, F> {
  const { query: url } = useStore($route);
  const [own, setOwn] = useState<Record<string, string>>({});
  const read = (name: string): string => (local ? own[name] : url.get(name)) ?? '';
  const write = (changes: Record<string, string>): void =>
    local ? setOwn((before) => ({ ...before, page: '', ...changes })) : setQuery({ page: '', ...changes });

  const narrowing = ['search', ...filters];
  const asked = read('sort_order');
  const sorting: Sorting = {
    by: read('sort_by') || sort.by,
    direction: asked === 'asc' || asked === 'desc' ? asked : sort.direction,
  };
  const given = Object.fromEntries(narrowing.map((name) => [name, read(name)]).filter(([, value]) => value));
  // The server knows its own default order, so only another one is sent.
  const ordered = sort !== NEWEST || read('sort_by') ? { sort_by: sorting.by, sort_order: sorting.direction } : {};
  const criteria = { ...given, ...ordered };
  const page = /^[1-9]\d{0,5}$/.test(read('page')) ? Number(read('page')) : 1;
  const query = useLiveQuery(endpoint, { ...input, ...criteria, page });
  const setPage = (to: number): void => write({ page: to > 1 ? String(to) : '' });

  // Deleting the last row of the last page, or an old link, would leave an empty page.
  const lastPage = query.loading ? undefined : (query.data as Page<unknown> | undefined)?.last_page;
  useEffect(() => {
    if (lastPage !== undefined && page > Math.max(lastPage, 1)) setPage(lastPage);
  });

  return {
    ...query,
    search: read('search'),
    sorting,
    narrowed: Object.keys(given).length > 0,
    criteria,
    setPage,
    setSearch: (search) => write({ search }),
    sortBy: (by) =>
      write({ sort_by: by, sort_order: by === sorting.by && sorting.direction === 'asc' ? 'desc' : 'asc' }),
    filter: (name) => ({ value: read(name), onValue: (value) => write({ [name]: value }) }),
    clear: () => write(Object.fromEntries([...narrowing, 'sort_by', 'sort_order'].map((name) => [name, '']))),
  };
}

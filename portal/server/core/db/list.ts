import { type SelectQueryBuilder, sql } from 'kysely';
import type { Infer } from 'superstruct';
import type { ListQuery, Page } from '../../../../shared/api/fields.ts';
import { addDays, startOfDay } from '../../../../shared/text/dates.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { invalid } from '../http/errors.ts';

export type ListInput = Infer<typeof ListQuery>;

export interface ListSpec {
  /** Sort key to column. The first is the default. */
  sorts: Record<string, string>;
  /** Of the default sort; newest first unless said. */
  direction?: 'asc' | 'desc';
  /** A unique column, so that equal rows keep their order from page to page. */
  id: string;
  /**
   * Columns filled by `searchText`, or a column with the id of a row `of` a small table that has a `search` column.
   * Every word of a search must be in one of them.
   */
  search?: (string | { id: string; of: string })[];
}

export interface Period {
  date_from?: string;
  date_to?: string;
}

/** Keeps the rows whose moment in `column` falls in the period. */
export function inPeriod<DB, TB extends keyof DB, O>(
  query: SelectQueryBuilder<DB, TB, O>,
  column: string,
  { date_from, date_to }: Period,
): SelectQueryBuilder<DB, TB, O> {
  const from = date_from ? query.where(sql.ref(column), '>=', startOfDay(date_from)) : query;
  return date_to ? from.where(sql.ref(column), '<', startOfDay(addDays(date_to, 1))) : from;
}

/** The value of a `search` column. It is folded here because SQLite's `lower()` only knows ASCII. */
export function searchText(...parts: (string | null | undefined)[]): string {
  return fold(parts.filter(Boolean).join(' '));
}

/** The order that was asked for, under any of its names. The first key is the default. */
export function orderOf(
  input: ListInput,
  keys: string[],
  usual: 'asc' | 'desc' = 'desc',
): { key: string; direction: 'asc' | 'desc' } {
  const key = input.sort_by || input.sort || keys[0] || '';
  if (!keys.includes(key)) throw invalid('sort_by', `Sorteren kan op: ${keys.join(', ')}.`);
  return { key, direction: input.sort_order ?? input.sort_direction ?? input.direction ?? usual };
}

export function searched<DB, TB extends keyof DB, O>(
  query: SelectQueryBuilder<DB, TB, O>,
  words: string | undefined,
  { search }: Pick<ListSpec, 'search'>,
): SelectQueryBuilder<DB, TB, O> {
  let found = query;
  for (const word of fold(words ?? '').split(' ')) {
    if (!word || !search) continue;
    const holds = sql`like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
    const tests = search.map((place) =>
      typeof place === 'string'
        ? sql`${sql.ref(place)} ${holds}`
        : sql`${sql.ref(place.id)} in (select id from ${sql.table(place.of)} where search ${holds})`,
    );
    found = found.where(sql<boolean>`(${sql.join(tests, sql` or `)})`);
  }
  return found;
}

/** Adds a list's search and order to a query. Use it directly for an export, which has no pages. */
export function searchAndSort<DB, TB extends keyof DB, O>(
  query: SelectQueryBuilder<DB, TB, O>,
  input: ListInput,
  spec: ListSpec,
): SelectQueryBuilder<DB, TB, O> {
  const { key, direction } = orderOf(input, Object.keys(spec.sorts), spec.direction);
  return searched(query, input.search, spec)
    .orderBy(sql.ref(spec.sorts[key] ?? key), direction)
    .orderBy(sql.ref(spec.id), direction);
}

/** The one list query: search, sort and a page, in Laravel's shape. */
export async function listPage<DB, TB extends keyof DB, O, T>(
  query: SelectQueryBuilder<DB, TB, O>,
  input: ListInput,
  spec: ListSpec,
  present: (row: O) => T,
): Promise<Page<T>> {
  const { page = 1, per_page = 10 } = input;
  const found = searchAndSort(query, input, spec);
  const skipped = (page - 1) * per_page;
  const rows = (await found.limit(per_page).offset(skipped).execute()) as O[];
  const isLast = rows.length < per_page && (rows.length > 0 || page === 1);
  const counting = found.clearSelect().clearOrderBy().select(sql<number>`count(*)`.as('total'));
  const total = isLast
    ? skipped + rows.length
    : ((await counting.executeTakeFirstOrThrow()) as { total: number }).total;
  return pageOf(rows.map(present), total, page, per_page);
}

export function pageOf<T>(rows: T[], total: number, page: number, per_page: number): Page<T> {
  const skipped = (page - 1) * per_page;
  return {
    data: rows,
    current_page: page,
    last_page: Math.max(1, Math.ceil(total / per_page)),
    per_page,
    total,
    from: rows.length ? skipped + 1 : null,
    to: rows.length ? skipped + rows.length : null,
  };
}

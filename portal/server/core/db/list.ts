import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import type { Infer } from 'superstruct';
import type { ListQuery, Page } from '../../../../shared/api/fields.ts';
import { addDays, startOfDay } from '../../../../shared/text/dates.ts';
import { searchTerms } from '../../../../shared/text/search.ts';
import { invalid } from '../http/errors.ts';

export type ListInput = Infer<typeof ListQuery>;

export interface ListSpec {
  /** Sort key to column. The first is the default. Mark a column that can be null or blank: such rows come last. */
  sorts: Record<string, string | { orEmpty: string }>;
  /** Of the default sort; newest first unless said. */
  direction?: 'asc' | 'desc';
  /** A unique column, so that equal rows keep their order from page to page. */
  id: string;
  /**
   * Columns filled by `searchText`, a column with the id of a row `of` a small table that has a `search` column, or
   * any other SQL for a folded text. Every term of a search must be in one of them.
   */
  search?: (string | { id: string; of: string } | Expression<unknown>)[];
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

/** The value of a `search` column. It is folded in code because SQLite's `lower()` only knows ASCII. */
export { searchText } from '../../../../shared/text/search.ts';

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
  if (!search) return query;
  let found = query;
  for (const spellings of searchTerms(words ?? '')) {
    const tests = spellings.flatMap((spelling) => {
      const holds = sql`like ${`%${spelling.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
      return search.map((place) =>
        typeof place !== 'string' && 'of' in place
          ? sql`${sql.ref(place.id)} in (select id from ${sql.table(place.of)} where search ${holds})`
          : sql`${typeof place === 'string' ? sql.ref(place) : place} ${holds}`,
      );
    });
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
  const sort = spec.sorts[key] ?? key;
  // The databases put null at different ends. Only where it can occur, since no index has this order.
  const order =
    typeof sort === 'string'
      ? sql`${sql.ref(sort)} ${sql.raw(direction)}`
      : sql`nullif(${sql.ref(sort.orEmpty)}, '') ${sql.raw(direction)} nulls last`;
  return searched(query, input.search, spec).orderBy(order).orderBy(sql.ref(spec.id), direction);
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

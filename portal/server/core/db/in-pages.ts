import { type SelectQueryBuilder, sql } from 'kysely';

const ROWS = 1000;

/** All the rows of a query on one table, by id. SQLite holds the main thread for as long as one statement takes. */
export async function inPages<DB, TB extends keyof DB, Row extends { id: number }>(
  query: SelectQueryBuilder<DB, TB, Row>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const after = rows.at(-1)?.id ?? 0;
    const page = (await query.where(sql.ref('id'), '>', after).orderBy(sql.ref('id')).limit(ROWS).execute()) as Row[];
    rows.push(...page);
    if (page.length < ROWS) return rows;
  }
}

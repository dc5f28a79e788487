import { CompiledQuery, type Insertable } from 'kysely';
import { isPostgres } from './open.ts';
import type { Db, Tables } from './schema.ts';
import { batches } from './values.ts';

/** A statement of about ten milliseconds. */
const ROWS = 250;

/** Neighbours that have a value for the same columns. */
function runsOf(rows: Record<string, unknown>[]): { columns: string[]; rows: Record<string, unknown>[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const row of rows) {
    const columns = Object.keys(row).filter((column) => row[column] !== undefined);
    const last = runs.at(-1);
    if (last?.columns.length === columns.length && columns.every((column, at) => column === last.columns[at]))
      last.rows.push(row);
    else runs.push({ columns, rows: [row] });
  }
  return runs;
}

/** Not through the query builder, which takes as long over a row as SQLite does, while every other write waits. */
async function insert(db: Db, table: string, rows: object[], ending = ''): Promise<{ id: number }[]> {
  const returned: { id: number }[] = [];
  const postgres = isPostgres(db);
  for (const batch of batches(rows as Record<string, unknown>[], ROWS)) {
    for (const { columns, rows: same } of runsOf(batch)) {
      const values: unknown[] = [];
      const place = (value: unknown): string => (values.push(value) && postgres ? `$${values.length}` : '?');
      const tuples = same.map((row) => `(${columns.map((column) => place(row[column])).join()})`);
      const sql = `insert into "${table}" ("${columns.join('","')}") values ${tuples.join()} ${ending}`;
      returned.push(...(await db.executeQuery<{ id: number }>(CompiledQuery.raw(sql, values))).rows);
    }
  }
  return returned;
}

/** For thousands of rows. Their keys go into the SQL as they are, so they must be the program's own. */
export async function insertAll<T extends keyof Tables>(
  db: Db,
  table: T,
  rows: Insertable<Tables[T]>[],
): Promise<void> {
  await insert(db, table, rows);
}

/** The same, with the ids that they got, in their order. */
export async function insertAllForIds<T extends keyof Tables>(
  db: Db,
  table: T,
  rows: Insertable<Tables[T]>[],
): Promise<number[]> {
  // Ids rise with the rows, but SQLite promises no order for what it returns.
  return (await insert(db, table, rows, 'returning id')).map(({ id }) => id).sort((a, b) => a - b);
}

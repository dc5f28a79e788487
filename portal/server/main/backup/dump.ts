import { sql } from 'kysely';
import { isPostgres } from '../../core/db/open.ts';
import type { Db } from '../../core/db/schema.ts';
import { tableNames } from '../../core/db/tables.ts';
import type { Row } from './format.ts';

/** Runs `work` on the database as it is at one moment, while others go on writing. */
export function inSnapshot<T>(db: Db, work: (snapshot: Db) => Promise<T>): Promise<T> {
  return db.connection().execute(async (snapshot) => {
    await sql
      .raw(isPostgres(db) ? 'begin isolation level repeatable read read only' : 'begin deferred')
      .execute(snapshot);
    try {
      return await work(snapshot);
    } finally {
      await sql`rollback`.execute(snapshot);
    }
  });
}

export async function dataTables(db: Db): Promise<string[]> {
  return (await tableNames(db)).filter((name) => name !== 'migrations');
}

/** A row of a catalogue can hold megabytes. */
const batchOf = (table: string): number => (table.startsWith('catalogue') ? 1 : 500);

export async function* rowsOf(snapshot: Db, table: string): AsyncGenerator<Row[]> {
  const [name, size] = [sql.id(table), sql.lit(batchOf(table))];
  if (isPostgres(snapshot)) {
    await sql`declare dump no scroll cursor for select * from ${name}`.execute(snapshot);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${size} from dump`.execute(snapshot);
      if (!rows.length) break;
      yield rows;
    }
    await sql`close dump`.execute(snapshot);
    return;
  }
  for (let after: unknown = Number.MIN_SAFE_INTEGER; ; ) {
    const next = sql<Row>`select rowid as _row, * from ${name} where rowid > ${after} order by rowid limit ${size}`;
    const { rows } = await next.execute(snapshot);
    if (!rows.length) return;
    after = rows.at(-1)?._row;
    yield rows.map(({ _row, ...row }) => row);
  }
}

export async function lastIds(db: Db): Promise<{ table: string; last_id: number }[]> {
  const query = isPostgres(db)
    ? sql`select table_name as "table", pg_sequence_last_value(pg_get_serial_sequence(table_name, column_name)) as last_id
          from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'`
    : sql`select name as "table", seq as last_id from sqlite_sequence`;
  const rows = (await query.execute(db)).rows as { table: string; last_id: number }[];
  return rows.filter(({ last_id }) => last_id > 0);
}

import { sql } from 'kysely';
import { isPostgres } from '../../core/db/open.ts';
import type { Db } from '../../core/db/schema.ts';
import { tableNames } from '../../core/db/tables.ts';
import { batches } from '../../core/db/values.ts';
import type { Row } from './format.ts';

/** Lets rows arrive in any order. The function that it returns checks the references again. */
export async function suspendReferences(tx: Db): Promise<() => Promise<void>> {
  if (!isPostgres(tx)) {
    // The commit checks them.
    await sql`pragma defer_foreign_keys = on`.execute(tx);
    return async () => {};
  }
  const { rows } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(tx);
  for (const { owner, name } of rows)
    await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(tx);
  return async () => {
    for (const { owner, name, definition } of rows) {
      await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(tx);
    }
  };
}

export async function dropTables(tx: Db): Promise<void> {
  await suspendReferences(tx);
  const names = await tableNames(tx);
  // SQLite empties a table as it drops it, and then looks for the tables that its rows refer to.
  if (!isPostgres(tx)) for (const name of names) await sql`delete from ${sql.id(name)}`.execute(tx);
  for (const name of names) await sql`drop table ${sql.id(name)}`.execute(tx);
}

export async function insertRows(tx: Db, table: string, rows: Row[]): Promise<void> {
  for (const batch of batches(rows)) {
    await tx
      .insertInto(table as 'settings')
      .values(batch as never)
      .execute();
  }
}

export async function setLastId(tx: Db, table: string, id: number): Promise<void> {
  if (isPostgres(tx)) {
    await sql`select setval(pg_get_serial_sequence(table_name, column_name), ${id}) from information_schema.columns
      where table_schema = current_schema() and table_name = ${table} and is_identity = 'YES'`.execute(tx);
  } else {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(tx);
    await sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${id} as integer))`.execute(tx);
  }
}

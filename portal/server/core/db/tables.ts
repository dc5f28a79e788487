import { sql } from 'kysely';
import { isPostgres } from './open.ts';
import type { Db } from './schema.ts';

export async function tableNames(db: Db): Promise<string[]> {
  const query = isPostgres(db)
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{
        name: string;
      }>`select name from sqlite_master where type = 'table' and name not like 'sqlite!_%' escape '!'`;
  return (await query.execute(db)).rows.map(({ name }) => name).sort();
}

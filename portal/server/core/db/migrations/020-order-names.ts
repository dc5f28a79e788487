import { sql } from 'kysely';
import { type MigrationDb, runDdl } from '../ddl.ts';

/** An order keeps the name that its company had then, which the log knows. */
export async function up(db: MigrationDb): Promise<void> {
  await runDdl(db, 'alter table orders add column placed_by_name text');
  await sql`update orders set placed_by_name = (select name from companies where id = company_id)
    where imported = 0`.execute(db);
  const { rows } = await sql<{ company_id: number; details: string; created_at: string }>`
    select company_id, details, created_at from audit where action = 'company.changed' order by id desc`.execute(db);
  for (const { company_id, details, created_at } of rows) {
    const name: unknown = JSON.parse(details).before?.name;
    if (typeof name !== 'string') continue;
    await sql`update orders set placed_by_name = ${name}
      where company_id = ${company_id} and imported = 0 and created_at <= ${created_at}`.execute(db);
  }
}

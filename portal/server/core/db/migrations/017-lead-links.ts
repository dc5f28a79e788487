import { sql } from 'kysely';
import { type MigrationDb, runDdl } from '../ddl.ts';

/** A lead that a quote made 'Offerte' learns from the log what it was before. */
export async function up(db: MigrationDb): Promise<void> {
  await runDdl(db, 'alter table leads add column own_status text');
  const { rows } = await sql<{ id: number; details: string | null }>`
    select id, (select details from audit where subject_id = leads.id and action = 'lead.status_changed'
      order by audit.id desc limit 1) as details
    from leads where status = 'Offerte' and id in (select lead_id from quotes)`.execute(db);
  for (const { id, details } of rows) {
    const before: string = JSON.parse(details ?? '{}').from ?? 'In behandeling';
    await sql`update leads set own_status = ${before} where id = ${id}`.execute(db);
  }
}

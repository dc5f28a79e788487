import { sql } from 'kysely';
import { type MigrationDb, runDdl } from '../ddl.ts';

/** A mail that has not arrived yet is tied to the revision of the quote that its link opens. */
async function tieQuoteMails(db: MigrationDb): Promise<void> {
  const { rows } = await sql<{ id: number; payload: string }>`
    select id, payload from outbox where kind = 'mail' and status <> 'done' and payload like '%/uw-offerte/%'`.execute(
    db,
  );
  for (const { id, payload } of rows) {
    const [, quoteId = 0, revision = 0] =
      /"url":"[^"]*\/uw-offerte\/(\d{1,9})-(\d{1,9})-/.exec(payload)?.map(Number) ?? [];
    const quotes = await sql<{ company_id: number; user_id: number }>`select company_id, user_id from quotes
      where id = ${quoteId} and revision = ${revision} and status = 'Verstuurd' and not exists (
        select 1 from audit where subject_id = quotes.id and action = 'quote.resent'
        and substr(audit.created_at, 1, 19) > (select substr(created_at, 1, 19) from outbox where outbox.id = ${id}))`.execute(
      db,
    );
    if (!quotes.rows[0]) continue;
    const origin = { ...quotes.rows[0], path: `/offerte/${quoteId}` };
    await sql`update outbox set company_id = ${origin.company_id}, path = ${origin.path},
      payload = ${JSON.stringify({ ...JSON.parse(payload), origin })} where id = ${id}`.execute(db);
  }
}

export async function up(db: MigrationDb): Promise<void> {
  await runDdl(
    db,
    `
    alter table outbox add column company_id integer;
    alter table outbox add column path text;
    create index outbox_by_path on outbox (path, status);
    alter table webhooks add column not_before text not null default '';
    alter table webhooks add column told_at text not null default '';
    `,
  );
  await tieQuoteMails(db);
}

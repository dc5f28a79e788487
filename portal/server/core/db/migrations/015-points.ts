import { sql } from 'kysely';
import { searchText } from '../../../../../shared/text/search.ts';
import { type MigrationDb, runDdl } from '../ddl.ts';
import { isPostgres } from '../open.ts';

/** Gives back the points that a status text took from a delivered order. */
export async function up(db: MigrationDb): Promise<void> {
  if (isPostgres(db)) await runDdl(db, 'alter table point_entries alter points type bigint, alter balance type bigint');
  const { rows } = await sql<{ id: number; company_id: number; number: string; points: number }>`
    select orders.id, orders.company_id, number, -points as points
    from orders join point_entries on point_entries.id = (select max(id) from point_entries where order_id = orders.id)
    where status in ('Geleverd', 'Gefactureerd') and points < 0 order by orders.id`.execute(db);
  for (const { id, company_id, number, points } of rows) {
    const description = `Bestelling ${number} geleverd (hersteld)`;
    const before = sql`(select balance from point_entries where company_id = ${company_id} order by id desc limit 1)`;
    await sql`insert into point_entries (company_id, order_id, points, balance, description, search, created_at)
      values (${company_id}, ${id}, ${points}, ${before} + ${points}, ${description}, ${searchText(description)},
        ${new Date().toISOString()})`.execute(db);
  }
}

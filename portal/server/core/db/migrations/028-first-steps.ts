import { type MigrationDb, runDdl } from '../ddl.ts';

/** Whoever is at work already gets no first steps. */
export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table closed_guides (
      user_id integer not null references users (id) on delete cascade,
      guide text not null,
      primary key (user_id, guide)
    );
    insert into closed_guides (user_id, guide)
      select id, 'dealer' from users
      where exists (select 1 from orders where orders.company_id = users.company_id and imported = 0);
    insert into closed_guides (user_id, guide)
      select id, 'desk' from users
      where roles like '%"Beheerder"%' and exists (select 1 from companies);
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table unfinished_orders (
      order_id integer primary key references orders (id) on delete cascade,
      batch text not null,
      created_at text not null
    );
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table order_originals (
      order_id integer primary key references orders (id),
      bill text not null
    );
    `,
  );
}

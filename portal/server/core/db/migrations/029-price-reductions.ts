import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `alter table payments add column reduction integer not null default 0;
     alter table payment_returns add column reduction integer not null default 0;`,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    alter table shops add column count_visits integer not null default 1;
    create table shop_counts (
      company_id integer not null references companies (id),
      day text not null,
      product text not null,
      counter text not null,
      count integer not null,
      primary key (company_id, day, product, counter)
    );
    alter table leads add column impression text;
    `,
  );
}

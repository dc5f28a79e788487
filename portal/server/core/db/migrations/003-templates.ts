import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table templates (
      id serial primary key,
      company_id integer not null references companies (id),
      user_id integer references users (id),
      name text not null,
      description text not null,
      line text not null,
      created_at text not null
    );
    create index templates_by_company on templates (company_id, id);
    `,
  );
}

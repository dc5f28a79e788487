import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table catalogue_drafts (
      item text primary key,
      revision text not null,
      base_version integer not null,
      overrules integer not null,
      user_id integer references users (id),
      updated_at text not null,
      data text
    );

    create table catalogue_images (
      name text primary key,
      size integer not null,
      data text not null
    );
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table notification_views (
      user_id integer not null references users (id) on delete cascade,
      notification_id integer not null references notifications (id) on delete cascade,
      primary key (user_id, notification_id)
    );
    create index notification_views_by_notification on notification_views (notification_id);

    create table announcements (
      id serial primary key,
      title text not null,
      tag text not null,
      date text not null,
      description text not null,
      excerpt text not null,
      image_path_url text,
      published integer not null,
      revision integer not null default 1,
      search text not null,
      created_at text not null
    );

    create table pages (
      id serial primary key,
      slug text not null unique,
      title text not null,
      subtitle text not null,
      content text not null,
      for_fitters integer not null,
      published integer not null,
      revision integer not null default 1,
      search text not null,
      updated_at text not null
    );
    insert into pages (slug, title, subtitle, content, for_fitters, published, search, updated_at)
      values ('algemene-voorwaarden', 'Algemene voorwaarden', '',
        '<p>Vraag de binnendienst om de algemene voorwaarden.</p>', 0, 1, 'algemene voorwaarden', '');

    create table manuals (
      id serial primary key,
      name text not null,
      category text not null,
      pdf_path text not null,
      size integer not null,
      search text not null,
      updated_at text not null
    );

    create table menus (name text primary key, items text not null, revision integer not null);

    create table point_entries (
      id serial primary key,
      company_id integer not null references companies (id),
      order_id integer references orders (id),
      points integer not null,
      balance integer not null,
      description text not null,
      search text not null,
      created_at text not null
    );
    create index point_entries_by_company on point_entries (company_id, id);
    create index point_entries_by_order on point_entries (order_id);
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table assembly_orders (
      id serial primary key,
      company_id integer not null references companies (id),
      order_id integer not null unique references orders (id),
      quote_id integer references quotes (id) on delete set null,
      customer_id integer not null references customers (id),
      adviser_id integer not null references users (id),
      user_id integer references users (id),
      status text not null default 'pending',
      title text not null default '',
      price_cents bigint,
      content text not null default '',
      images text not null default '[]',
      photos text not null default '[]',
      intake text not null default '[]',
      misfits text not null default '[]',
      desired_installation_date text,
      desired_installation_comment text not null default '',
      planned_date text not null default '',
      planned_from text not null default '',
      planned_until text not null default '',
      plannings integer not null default 0,
      handed_over integer not null default 0,
      created_at text not null
    );
    create index assembly_orders_by_company on assembly_orders (company_id, created_at, id);
    create index assembly_orders_by_partner on assembly_orders (user_id, created_at, id);
    create index assembly_orders_by_customer on assembly_orders (customer_id);

    create table assembly_comments (
      id serial primary key,
      assembly_id integer not null references assembly_orders (id) on delete cascade,
      user_id integer not null references users (id),
      text text not null,
      created_at text not null
    );
    create index assembly_comments_by_assembly on assembly_comments (assembly_id);

    create table assembly_handovers (
      id serial primary key,
      assembly_id integer not null references assembly_orders (id) on delete cascade,
      user_id integer not null references users (id),
      name text not null,
      remark text not null,
      pdf_path text not null,
      pdf_sha256 text not null,
      created_at text not null
    );
    create index assembly_handovers_by_assembly on assembly_handovers (assembly_id);

    create table assembly_replacements (
      order_id integer primary key references orders (id),
      assembly_id integer not null references assembly_orders (id) on delete cascade,
      line_id text not null
    );
    create index assembly_replacements_by_assembly on assembly_replacements (assembly_id);
    `,
  );
}

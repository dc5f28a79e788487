import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table order_charges (
      order_id integer not null references orders (id),
      position integer not null,
      total_cents bigint not null,
      charge text not null,
      primary key (order_id, position)
    );
    alter table orders add column on_request integer not null default 0;
    alter table orders add column withheld integer not null default 0;
    create index orders_withheld on orders (id) where withheld = 1;
    alter table orders add column lead_days integer;
    alter table orders add column earliest_delivery_date text;
    alter table quotes add column on_request integer not null default 0;
    alter table quote_contents add column charges text not null default '[]';
    alter table leads add column on_request integer not null default 0;
    alter table leads add column charges text not null default '[]';

    create table price_requests (
      id serial primary key,
      company_id integer not null references companies (id),
      user_id integer references users (id),
      order_id integer references orders (id),
      quote_id integer references quotes (id) on delete cascade,
      number text not null,
      status text not null,
      version integer not null default 1,
      items text not null,
      lines text not null,
      lead_days integer,
      note text not null default '',
      summary text not null,
      search text not null,
      answered_at text,
      created_at text not null
    );
    create index price_requests_by_order on price_requests (order_id);
    create index price_requests_by_quote on price_requests (quote_id);
    create index price_requests_by_status on price_requests (status, id);
    `,
  );
}

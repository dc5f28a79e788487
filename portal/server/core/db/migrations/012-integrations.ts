import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table api_tokens (
      id serial primary key,
      company_id integer references companies (id),
      name text not null,
      hash text not null unique,
      ending text not null,
      scopes text not null,
      created_at text not null,
      last_used_at text,
      valid_until text
    );
    create table webhooks (
      id serial primary key,
      company_id integer references companies (id),
      url text not null,
      events text not null,
      secret text not null,
      old_secret text,
      old_secret_until text,
      active integer not null,
      created_at text not null
    );
    create index webhooks_by_company on webhooks (company_id);
    create table webhook_deliveries (
      id serial primary key,
      webhook_id integer not null references webhooks (id) on delete cascade,
      message_id text not null,
      event text not null,
      body text not null,
      status text not null,
      round integer not null,
      attempts integer not null,
      outcome text,
      created_at text not null
    );
    create index webhook_deliveries_by_webhook on webhook_deliveries (webhook_id, id);
    create table order_changes (
      id serial primary key,
      order_id integer not null,
      company_id integer not null,
      position integer,
      created_at text not null
    );
    create index order_changes_by_position on order_changes (position);
    create index order_changes_by_company on order_changes (company_id, position);
    create index order_changes_by_order on order_changes (order_id, position);
    `,
  );
}

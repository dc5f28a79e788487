import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table quote_signatures (
      quote_id integer primary key references quotes (id) on delete cascade,
      fingerprint text not null,
      customer text not null,
      adviser text not null
    );

    create table closings (
      quote_id integer primary key references quotes (id) on delete cascade,
      order_id integer not null unique references orders (id),
      total_cents bigint not null,
      deposit_cents bigint,
      evidence text not null,
      pdf_path text,
      pdf_sha256 text
    );

    create table terminals (
      company_id integer primary key references companies (id),
      terminal_id text not null,
      api_key text not null
    );

    create table payments (
      id serial primary key,
      quote_id integer not null references quotes (id) on delete cascade,
      company_id integer not null references companies (id),
      user_id integer not null references users (id),
      method text not null,
      status text not null,
      amount_cents bigint not null,
      paid_cents bigint not null default 0,
      paid_on text,
      note text not null default '',
      transaction_id text unique,
      terminal_id text,
      api_key text,
      check_at text,
      created_at text not null,
      ended_at text
    );
    create index payments_by_quote on payments (quote_id);
    create index payments_to_check on payments (check_at) where check_at is not null;
    create unique index payments_one_open on payments (quote_id) where ended_at is null;

    create table simulated_orders (
      order_id text primary key,
      api_key text not null,
      amount_cents bigint not null,
      status text not null,
      notifies integer not null
    );
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    alter table quote_settings add column deposit_percent integer not null default 0;
    create table website_keys (
      company_id integer primary key references companies (id),
      api_key text not null,
      test integer not null
    );

    alter table payments add column received_cents bigint not null default 0;
    alter table payments add column paid_before_cents bigint;
    alter table payments add column twice_cents bigint not null default 0;
    alter table payments add column payment_url text;
    alter table payments add column handed_out integer not null default 0;
    alter table payments add column test integer not null default 0;
    alter table payments add column key_refused integer not null default 0;
    alter table payments add column version integer not null default 0;
    drop index payments_one_open;
    create unique index payments_one_open on payments (quote_id) where ended_at is null and method = 'terminal';

    create table payment_returns (
      id serial primary key,
      payment_id integer not null references payments (id) on delete cascade,
      kind text not null,
      status text not null,
      amount_cents bigint not null,
      reference text unique,
      remote_id text,
      user_id integer references users (id),
      created_at text not null,
      booked_at text,
      undone_at text
    );
    create index payment_returns_by_payment on payment_returns (payment_id);

    update payments set received_cents =
      case when method = 'terminal' and status in ('completed', 'refunded') then amount_cents else paid_cents end;
    insert into payment_returns (payment_id, kind, status, amount_cents, created_at)
      select id, 'refund', 'completed', received_cents - paid_cents, coalesce(
        (select max(audit.created_at) from audit
          where action = 'quote.payment_refunded' and subject_id = payments.quote_id),
        ended_at, created_at)
      from payments where received_cents > paid_cents order by id;
    update payment_returns set booked_at = created_at;
    update payments set check_at = ended_at where method = 'terminal' and paid_cents > 0;

    alter table simulated_orders add column details text not null default '{}';
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    alter table companies add column customer_number text not null default '';
    create unique index companies_by_number on companies (customer_number) where customer_number <> '';

    alter table users add column two_factor_required integer not null default 0;
    alter table users add column invited_at text;
    alter table users add column last_login_at text;

    alter table sessions add column seen_at text;
    alter table sessions add column device text not null default '';

    create table two_factor (
      user_id integer primary key references users (id),
      secret text not null,
      confirmed_at text,
      last_step integer not null default 0
    );

    create table recovery_codes (
      user_id integer not null references users (id),
      hash text not null,
      primary key (user_id, hash)
    );

    create table account_tokens (
      id text primary key,
      user_id integer not null references users (id),
      purpose text not null,
      email text not null,
      expires_at text not null
    );
    create index account_tokens_by_user on account_tokens (user_id, purpose);
    `,
  );
}

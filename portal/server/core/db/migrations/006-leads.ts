import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table customers (
      id serial primary key,
      company_id integer not null references companies (id),
      first_name text not null,
      last_name text not null,
      company text not null,
      email text not null,
      phone_number text not null,
      street_name text not null,
      house_number text not null,
      postcode text not null,
      place text not null,
      country text not null,
      search text not null,
      sort_name text not null,
      sort_place text not null,
      created_at text not null
    );
    create index customers_by_company on customers (company_id);

    create table leads (
      id serial primary key,
      company_id integer not null references companies (id),
      customer_id integer not null references customers (id),
      user_id integer references users (id),
      number integer not null,
      source text not null,
      origin text,
      status text not null,
      comment text not null,
      note text not null default '',
      consent_at text,
      prices_shown integer not null,
      total_cents bigint not null,
      products text not null,
      pdf_path text,
      announced_at text,
      ticket text unique,
      fingerprint text,
      search text not null,
      created_at text not null
    );
    create index leads_by_company on leads (company_id, created_at, id);
    create index leads_by_status on leads (company_id, status);
    create index leads_by_fingerprint on leads (fingerprint);
    create index leads_by_customer on leads (customer_id);

    create table lead_lines (
      lead_id integer not null references leads (id),
      position integer not null,
      line text not null,
      primary key (lead_id, position)
    );

    alter table orders add column lead_id integer references leads (id);
    alter table orders add column lead_elsewhere integer not null default 0;
    create index orders_by_lead on orders (lead_id);
    `,
  );
}

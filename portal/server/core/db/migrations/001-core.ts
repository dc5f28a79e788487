import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table companies (
      id serial primary key,
      name text not null,
      street_name text not null default '',
      house_number text not null default '',
      postcode text not null default '',
      place text not null default '',
      country text not null default 'NL',
      phone_number text not null default '',
      email text not null default '',
      kvk_number text not null default '',
      vat_number text not null default '',
      logo_path text,
      discount_basis_points integer not null default 0,
      product_discounts text not null default '{}',
      markup_basis_points integer not null default 0,
      leads_enabled integer not null default 1,
      quotes_enabled integer not null default 1,
      active integer not null default 1,
      search text not null,
      created_at text not null
    );

    create table users (
      id serial primary key,
      company_id integer references companies (id),
      email text not null unique,
      password_hash text,
      first_name text not null,
      last_name text not null,
      phone_number text not null default '',
      roles text not null,
      active integer not null default 1,
      email_verified_at text,
      search text not null,
      created_at text not null
    );
    create index users_by_company on users (company_id);

    create table sessions (
      id text primary key,
      user_id integer not null references users (id),
      impersonator_id integer references users (id),
      stage text not null,
      kiosk integer not null default 0,
      remember integer not null,
      created_at text not null,
      expires_at text not null
    );
    create index sessions_by_user on sessions (user_id);

    create table assembly_partners (
      company_id integer not null references companies (id),
      user_id integer not null references users (id),
      primary key (company_id, user_id)
    );

    create table shops (
      key text primary key,
      company_id integer not null unique references companies (id),
      origins text not null,
      products text,
      accent text,
      show_prices integer not null default 1,
      created_at text not null
    );

    create table settings (key text primary key, value text not null);

    create table notifications (
      id serial primary key,
      user_id integer references users (id),
      company_id integer references companies (id),
      content text not null,
      last_day text,
      can_be_deleted integer not null default 1,
      created_at text not null
    );
    create index notifications_by_user on notifications (user_id);

    create table catalogue_versions (
      id serial primary key,
      hash text not null,
      note text not null,
      user_id integer references users (id),
      live_at text not null,
      created_at text not null,
      data text not null
    );

    create table cart_lines (
      user_id integer not null references users (id),
      id text not null,
      position integer not null,
      line text not null,
      primary key (user_id, id)
    );

    create table spent_line_ids (
      user_id integer not null references users (id),
      id text not null,
      fate text not null,
      created_at text not null,
      primary key (user_id, id)
    );

    create table configurator_drafts (
      id serial primary key,
      user_id integer not null references users (id),
      data text not null,
      updated_at text not null
    );
    create index configurator_drafts_by_user on configurator_drafts (user_id);

    create table orders (
      id serial primary key,
      number text not null unique,
      company_id integer not null references companies (id),
      user_id integer references users (id),
      status text not null,
      status_isp text,
      order_id_isp text,
      delivery_date_isp text,
      delivery_condition text,
      invoice_number text,
      customer_name text not null,
      comment text not null,
      preferred_delivery_date text,
      imported integer not null default 0,
      subtotal_cents bigint not null,
      approved_at text,
      search text not null,
      created_at text not null
    );
    create index orders_by_company on orders (company_id, created_at, id);
    create index orders_by_date on orders (created_at, id);

    create table order_lines (
      order_id integer not null references orders (id),
      position integer not null,
      product text not null,
      total_cents bigint not null,
      line text not null,
      primary key (order_id, position)
    );

    create table outbox (
      id serial primary key,
      kind text not null,
      label text not null,
      payload text,
      status text not null,
      attempts integer not null default 0,
      due_at text not null,
      last_error text,
      created_at text not null
    );
    create index outbox_by_due on outbox (status, due_at);

    create table audit (
      id serial primary key,
      action text not null,
      subject_id integer,
      company_id integer,
      user_id integer,
      impersonator_id integer,
      details text not null,
      created_at text not null
    );
    create index audit_by_subject on audit (subject_id, action);

    create table files (
      path text primary key,
      kind text not null,
      owner_id integer,
      company_id integer references companies (id),
      name text not null,
      mime text not null,
      size integer not null,
      created_at text not null
    );
    create index files_by_owner on files (kind, owner_id);

    create table idempotency_keys (id text primary key, request_hash text not null, answer text, created_at text not null);
    create table throttles (id text primary key, hits integer not null, resets_at text not null);
    create table counters (name text primary key, value integer not null);
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table quotes (
      id serial primary key,
      company_id integer not null references companies (id),
      user_id integer not null references users (id),
      customer_id integer not null references customers (id),
      lead_id integer references leads (id),
      lead_elsewhere integer not null default 0,
      number text not null,
      status text not null,
      revision integer not null default 1,
      version integer not null default 1,
      editor text,
      editor_since integer not null default 1,
      customer_name text not null,
      total_cents bigint not null,
      follow_up_note text not null default '',
      follow_up_date text,
      valid_until text,
      sent_at text,
      decided_at text,
      rejection_reason text not null default '',
      search text not null,
      created_at text not null,
      unique (company_id, number)
    );
    create index quotes_by_company on quotes (company_id, created_at, id, search);
    create index quotes_by_status on quotes (company_id, status, created_at, id);
    create index quotes_by_adviser on quotes (company_id, user_id, created_at, id, status);
    create index quotes_by_name on quotes (company_id, customer_name, id);
    create index quotes_by_total on quotes (company_id, total_cents, id);
    create index quotes_by_follow_up on quotes (company_id, follow_up_date, id, status);
    create index quotes_in_status_order on quotes (company_id, status, id);
    create index quotes_by_lead on quotes (lead_id);
    create index quotes_by_customer on quotes (customer_id);

    create table quote_contents (
      quote_id integer primary key references quotes (id) on delete cascade,
      content text not null,
      letter text,
      pdf_path text,
      pdf_sha256 text
    );

    create table quote_lines (
      company_id integer not null references companies (id),
      id text not null,
      quote_id integer not null references quotes (id) on delete cascade,
      position integer not null,
      line text not null,
      primary key (company_id, id)
    );
    create index quote_lines_by_quote on quote_lines (quote_id, position);

    create table quote_settings (
      company_id integer primary key references companies (id),
      iban text not null,
      website text not null,
      validity_days integer not null,
      intro text not null,
      terms text not null
    );

    create table quote_questions (
      id serial primary key,
      parent_question_id integer references quote_questions (id) on delete cascade,
      parent_answer text,
      position integer not null,
      question text not null,
      description text not null,
      type text not null,
      options text not null,
      required integer not null
    );
    `,
  );
}

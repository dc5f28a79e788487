import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    create table price_reductions (
      id serial primary key,
      quote_id integer not null references quotes (id) on delete cascade,
      amount_cents bigint not null,
      vat_percent integer,
      reason text not null,
      created_at text not null,
      withdrawn_at text
    );
    create index price_reductions_by_quote on price_reductions (quote_id);

    alter table closings add column short_from integer;
    alter table closings add column settled_cents bigint not null default 0;
    update closings set short_from = 0 where order_id in (select id from orders where status = 'Geannuleerd');
    `,
  );
}

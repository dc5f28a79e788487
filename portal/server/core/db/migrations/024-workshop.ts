import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    alter table orders add column revision integer not null default 0;
    alter table orders add column progress text;
    alter table order_lines add column price_lines text;

    create table order_revisions (
      order_id integer not null references orders (id),
      number integer not null,
      reason text not null,
      changes text not null,
      before_cents bigint not null,
      after_cents bigint not null,
      created_at text not null,
      primary key (order_id, number)
    );

    create table order_materials (
      order_id integer not null references orders (id),
      line_id text not null,
      digest text not null,
      materials text not null,
      primary key (order_id, line_id)
    );

    create table order_pieces (
      order_id integer not null references orders (id),
      piece integer not null,
      state text not null,
      delivery integer,
      marked_at text not null,
      primary key (order_id, piece)
    );
    `,
  );
}

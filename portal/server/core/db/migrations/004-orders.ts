import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `
    alter table orders add column delivery_method text not null default 'delivery';
    alter table orders add column delivery_address text;
    alter table orders add column customer_sort text not null default '';
    create index orders_by_company_status on orders (company_id, status, created_at, id);
    create index orders_by_status on orders (status, created_at, id);
    create index orders_by_customer on orders (customer_sort, id);
    create index orders_by_total on orders (subtotal_cents, id);
    `,
  );
}

import { type MigrationDb, runDdl } from '../ddl.ts';
import { isPostgres } from '../open.ts';

export function up(db: MigrationDb): Promise<void> {
  // SQLite searches the index without reading the table. PostgreSQL limits the size of an entry, and scans in parallel.
  const search = isPostgres(db) ? '' : ', search';
  return runDdl(
    db,
    `
    drop index orders_by_date;
    create index orders_by_date on orders (created_at, id, status, subtotal_cents);
    drop index orders_by_status;
    create index orders_by_status on orders (status, created_at, id, company_id${search});
    drop index orders_by_company_status;
    create index orders_by_company_status on orders (company_id, status, created_at, id${search});
    create index orders_by_company_customer on orders (company_id, customer_sort, id);
    create index orders_by_company_total on orders (company_id, subtotal_cents, id);
    create index order_lines_turnover on order_lines (order_id, product, total_cents);

    create index audit_by_date on audit (created_at, id);
    create index audit_by_company on audit (company_id, created_at, id);
    create index audit_by_action on audit (action, created_at, id);

    create table retained_sales (
      quote_id integer primary key references quotes (id) on delete cascade,
      last_day text not null
    );
    `,
  );
}

import { sql } from 'kysely';
import { searchText } from '../../../../../shared/text/search.ts';
import { type MigrationDb, rewrite, runDdl } from '../ddl.ts';
import { isPostgres } from '../open.ts';

type Row = Record<string, string | null>;

const PERSON = 'first_name, last_name, company, email, phone_number, street_name, house_number, postcode, place';
const textOf = (row: Row, columns: string): string => searchText(...columns.split(', ').map((name) => row[name]));

/** The titles and references of a quote's lines, which were cut off at 600 characters. */
async function lineWords(db: MigrationDb, id: number): Promise<string[]> {
  const { rows } = await sql<{ line: string }>`select line from quote_lines where quote_id = ${id}`.execute(db);
  return [...new Set(rows.map(({ line }) => JSON.parse(line)).flatMap(({ title, reference }) => [title, reference]))];
}

/** Numbers are found however they are spaced, and more records by their phone number and postcode. */
export async function up(db: MigrationDb): Promise<void> {
  await runDdl(
    db,
    `
    alter table companies add column contact_search text not null default '';
    alter table users add column contact_search text not null default '';
    `,
  );
  // PostgreSQL limits the size of an index entry.
  if (isPostgres(db))
    await runDdl(
      db,
      'drop index quotes_by_company; create index quotes_by_company on quotes (company_id, created_at, id)',
    );

  for (const table of ['companies', 'users', 'leads', 'announcements', 'pages', 'manuals', 'point_entries'])
    await rewrite<Row>(db, table, 'search', 'search', ({ search }) => searchText(search));
  const fill = (table: string, column: string, from: string): Promise<void> =>
    rewrite<Row>(db, table, column, from, (row) => textOf(row, from));
  await fill('companies', 'contact_search', 'phone_number, street_name, postcode');
  await fill('users', 'contact_search', 'phone_number');
  await fill('customers', 'search', PERSON);
  await rewrite<Row>(db, 'orders', 'search', 'search, delivery_address', ({ search, delivery_address }) =>
    searchText(search, delivery_address && JSON.parse(delivery_address).postcode),
  );
  const customer = '(select search from customers where customers.id = customer_id) as customer';
  await rewrite<Row>(db, 'quotes', 'search', `number, ${customer}`, async (row, id) =>
    searchText(row.number, row.customer, ...(await lineWords(db, id))),
  );
}

import { sql } from 'kysely';
import { type MigrationDb, runDdl } from '../ddl.ts';

const CONSUMER = '"consumer_vat_percent":21,';
const BOTH = `${CONSUMER}"purchase_vat_percent":21,`;

/** Columns that hold one line or charge. */
const OBJECTS = [
  ['cart_lines', 'line'],
  ['templates', 'line'],
  ['lead_lines', 'line'],
  ['quote_lines', 'line'],
  ['order_lines', 'line'],
  ['order_charges', 'charge'],
] as const;

/** Columns that hold a list of charges. A lead's are the consumer's. */
const LISTS = [
  ['quote_contents', BOTH],
  ['leads', CONSUMER],
] as const;

/** Until now everything was at 21%, and no record said so. */
export async function up(db: MigrationDb): Promise<void> {
  await runDdl(
    db,
    `
    alter table companies add column reverse_charge integer not null default 0;
    alter table companies add column consumer_vat_percent integer not null default 21;
    alter table orders add column vat_percent integer not null default 21;
    alter table orders add column dealer_vat_number text;
    alter table quote_contents add column consumer_vat_percent integer not null default 21;
    `,
  );
  for (const [table, name] of OBJECTS) {
    const column = sql.ref(name);
    await sql`update ${sql.table(table)} set ${column} = ${sql.lit(`{${BOTH}`)} || substr(${column}, 2)
      where ${column} like '{"%'`.execute(db);
  }
  // Within a text the quotes are escaped, so this is found only where it is a key.
  const key = '"consumer_cents":';
  for (const [table, rates] of LISTS) {
    await sql`update ${sql.table(table)} set charges = replace(charges, ${sql.lit(key)}, ${sql.lit(rates + key)})
      where charges <> '[]'`.execute(db);
  }
}

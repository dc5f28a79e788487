import { sql } from 'kysely';
import { isPostgres } from '../../portal/server/core/db/open.ts';
import { startTestServer } from '../support/server.ts';
import { smallCatalogue } from '../support/small-catalogue.ts';

const PER_DEALER = 400;
const YEARS = 5;
const NAMES = ['jansen', 'de vries', 'bakker', 'visser', 'smit', 'meijer', 'mulder', 'bos', 'vos', 'peters', 'dekker'];

const oneOf = (values: string[], place: string) =>
  `case ${place} % ${values.length} ${values.map((value, at) => `when ${at} then '${value}'`).join(' ')} end`;

/**
 * Five years of dealers with 400 orders and 400 quotes each, mixed through the tables. An order has two lines and an
 * audit row, and all but the last weeks' are invoiced. Written in SQL, since placing them would take an hour.
 */
export async function withManyOrders(dealers: number) {
  const server = await startTestServer({ catalogue: smallCatalogue() });
  const { db } = server;
  const rows = Array.from({ length: dealers }, (_, n) => ({ name: `Zon ${n}`, search: `zon${n}`, created_at: '' }));
  const ids = (await db.insertInto('companies').values(rows).returning('id').execute()).map(({ id }) => id);
  const count = dealers * PER_DEALER;
  const span = YEARS * 365 * 86_400;
  const second = `${Math.floor(Date.now() / 1000) - span} + i * ${Math.floor(span / count)}`;
  const moment = isPostgres(db)
    ? `to_char(to_timestamp(${second}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS".000Z"')`
    : `strftime('%Y-%m-%dT%H:%M:%fZ', ${second}, 'unixepoch')`;
  const each = `with recursive n(i) as (select cast(0 as bigint) union all select i + 1 from n where i < ${count - 1})`;
  const [company, user] = [`${ids[0]} + i % ${dealers}`, server.ids.users.adviseur];
  const name = `${oneOf(NAMES, 'i')} || ' ' || (i * 7919 % 10007)`;
  const cents = '20000 + i * 104729 % 900000';
  const running = oneOf(['Nieuw', 'Bevestigd', 'In productie', 'Verzonden', 'Geleverd'], `i / ${dealers}`);
  const address =
    '{"street_name":"Proeflaan","house_number":"3","postcode":"3811 AB","place":"Amersfoort","country":"NL"}';
  const statements = [
    `${each} insert into orders (number, company_id, user_id, status, customer_name, customer_sort, comment, delivery_address,
       subtotal_cents, search, created_at)
     select 'B-' || i, ${company}, ${user}, case when i < ${count * 0.98} then 'Gefactureerd' else ${running} end, ${name},
       ${name}, '', '${address}', ${cents},
       'b-' || i || ' ' || ${name} || ' isp-' || (i + 700000) || ' rolluik woonkamer screen keuken slaapkamer voor', ${moment}
     from n`,
    `insert into order_lines (order_id, position, product, total_cents, line)
     select id, place, ${oneOf(['luik', 'part', 'screen'], '(id + place)')}, subtotal_cents / 2, '{}'
     from orders cross join (select 0 as place union all select 1) as places order by id, place`,
    `insert into audit (action, subject_id, company_id, user_id, details, created_at)
     select 'order.placed', id, company_id, user_id, '{"number":"' || number || '","status":"Nieuw"}', created_at from orders`,
    `insert into customers (company_id, first_name, last_name, company, email, phone_number, street_name, house_number,
       postcode, place, country, search, sort_name, sort_place, created_at)
     values (${ids[0]}, '', '', '', '', '', '', '', '', '', 'NL', '', '', '', '')`,
    `${each} insert into quotes (company_id, user_id, customer_id, number, status, customer_name, total_cents, search, created_at)
     select ${company}, ${user}, 1, 'B-' || i, ${oneOf(['Concept', 'Verstuurd', 'Akkoord', 'Afgewezen'], `i / ${dealers}`)},
       ${name}, ${cents}, 'b-' || i || ' ' || ${name} || ' klant@example.com proeflaan 3811 ab amersfoort rolluik keuken', ${moment}
     from n`,
    // What PostgreSQL's autovacuum does by itself within a minute.
    ...(isPostgres(db) ? ['vacuum analyze'] : []),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  return { ...server, dealers: ids };
}

import { sql } from 'kysely';
import { listQuotes } from '../../portal/server/quotes/list-quotes.ts';
import { figure, median, ms, type Row } from './measure.ts';
import { openQuoteDesk } from './quote-desk.ts';

const QUOTES = 200_000;
const ROUNDS = 7;

/**
 * One page and its count, straight from SQLite, when a single dealer has 200,000 quotes: the median of seven calls,
 * beside the same call once the list's indexes are dropped.
 */
export default async function quoteList(): Promise<Row[]> {
  const { services, ids, close } = await openQuoteDesk();
  const { db } = services;
  await sql`
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${QUOTES})
    insert into quotes (company_id, user_id, customer_id, number, status, customer_name, total_cents, follow_up_date, search, created_at)
    select ${ids.company}, ${ids.users.adviseur}, 1, 'B' || i,
      case i % 10 when 0 then 'Concept' when 1 then 'Verstuurd' when 2 then 'Afgewezen' else 'Akkoord' end,
      'Klant ' || (i * 7919 % 100003), i * 104729 % 900000, case when i % 97 = 0 then '2020-01-01' end,
      'b' || i || ' klant ' || (i * 7919 % 100003) || ' klant@example.com proeflaan 3811 ab amersfoort rolluik woonkamer keuken',
      strftime('%Y-%m-%dT%H:%M:%fZ', '2015-01-01', '+' || (i * 20) || ' minutes')
    from n`.execute(db);

  const inputs = {
    'first page': {},
    'one status': { status: 'Verstuurd' },
    "one adviser's month": { user_id: ids.users.adviseur, date_from: '2018-03-01', date_to: '2018-03-31' },
    'by total': { sort_by: 'total_price' },
    'follow-ups due': { due: true, sort_by: 'follow_up_date', sort_order: 'asc' },
    'search for a rare word': { search: 'b123456' },
  };
  async function times() {
    const medians = [];
    for (const input of Object.values(inputs)) {
      const samples = [];
      for (let round = 0; round < ROUNDS; round++) {
        const start = performance.now();
        await listQuotes(services, ids.company, input);
        samples.push(performance.now() - start);
      }
      medians.push(median(samples));
    }
    return medians;
  }

  const ours = await times();
  const indexes = await sql`select name from sqlite_master where type = 'index' and name like 'quotes%'`.execute(db);
  for (const { name } of indexes.rows) await sql`drop index ${sql.id(name)}`.execute(db);
  const bare = await times();
  await close();
  return Object.keys(inputs).map((name, place) => ({
    measure: `${figure(QUOTES)} quotes: ${name}`,
    ours: ms(ours[place]),
    peer: `${ms(bare[place])}, without indexes`,
    target: 'within 100 ms',
    met: ours[place] <= 100,
  }));
}

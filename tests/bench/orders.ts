import { sql } from 'kysely';
import { isPostgres } from '../../portal/server/db/open.ts';
import { batches } from '../../portal/server/db/values.ts';
import { listOrders } from '../../portal/server/orders/read-orders.ts';
import { ORDER_STATUSES } from '../../shared/api/order-status.ts';
import { startTestServer, type TestServer } from '../support/server.ts';
import { smallCatalogue } from '../support/small-catalogue.ts';
import { figure, ms, percentile, type Row } from './measure.ts';

const PER_DEALER = 400;
const ROUNDS = 300;
const NAMES = ['jansen', 'de vries', 'bakker', 'visser', 'smit', 'meijer', 'mulder', 'bos', 'vos', 'peters', 'dekker'];
const DEALER_QUERIES = [
  {},
  { search: 'bakker keuken' },
  { search: 'onvindbaar' },
  { sort_by: 'total_price', page: 20 },
  { sort_by: 'customer_name' },
  { status: 'Geleverd' },
] as const;

/** The dealers' orders lie mixed through the table, as they do after years of use. */
async function filled(dealers: number) {
  const server = await startTestServer({ catalogue: smallCatalogue() });
  const start = Date.parse('2020-01-01');
  const companies = Array.from({ length: dealers }, (_, n) => ({ name: `Dealer ${n}`, search: '', created_at: '' }));
  const ids = (await server.db.insertInto('companies').values(companies).returning('id').execute()).map(({ id }) => id);
  const orders = Array.from({ length: dealers * PER_DEALER }, (_, n) => {
    const name = NAMES[n % NAMES.length];
    return {
      number: `B-${n}`,
      company_id: ids[n % dealers],
      status: ORDER_STATUSES[(n % 13) % ORDER_STATUSES.length],
      customer_name: name,
      customer_sort: name,
      comment: '',
      subtotal_cents: 20_000 + ((n * 7919) % 900_000),
      search: `b-${n} ${name} rolluik screen woonkamer keuken slaapkamer voor`,
      created_at: new Date(start + n * 600_000).toISOString(),
    };
  });
  await server.db.transaction().execute(async (tx) => {
    for (const batch of batches(orders, 1000)) await tx.insertInto('orders').values(batch).execute();
  });
  if (isPostgres(server.db)) await sql`analyze`.execute(server.db);
  return { server, ids };
}

async function timeList({ services }: TestServer, companyId: number | null, query) {
  const start = performance.now();
  await listOrders(services, companyId, query);
  return performance.now() - start;
}

/**
 * Times the use case behind `GET /api/order`, without HTTP, for changing dealers: the first page, two searches, two
 * other orders and a status. The two databases take turns, so that other load weighs on both.
 */
export default async function (): Promise<Row[]> {
  const sites = [await filled(500), await filled(50)];
  try {
    const samples = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const query = DEALER_QUERIES[round % DEALER_QUERIES.length];
      for (const [place, { server, ids }] of sites.entries())
        samples[place].push(await timeList(server, ids[(round * 37) % ids.length], query));
    }
    const [large, small] = samples.map((times) => percentile(times, 95));
    const everyone = async (query) => {
      const times = [];
      for (let round = 0; round < 9; round++) times.push(await timeList(sites[0].server, null, query));
      return ms(percentile(times, 50));
    };
    return [
      {
        measure: "A dealer's order list among 200,000 orders of 500 dealers, p95",
        ours: `${ms(large)}, ${figure(large / small)}×`,
        peer: `${ms(small)} among 20,000 of 50`,
        target: 'under 30 ms, at most 2×',
        met: large < 30 && large <= 2 * small,
      },
      { measure: "All dealers' orders, first page, median", ours: await everyone({}) },
      { measure: "All dealers' orders, searched, median", ours: await everyone({ search: 'bakker keuken' }) },
    ];
  } finally {
    for (const { server } of sites) await server.stop();
  }
}

import { isPostgres } from '../../portal/server/core/db/open.ts';
import { readLog } from '../../portal/server/office/audit/read-log.ts';
import { listDeskOrders } from '../../portal/server/office/desk/read-orders.ts';
import { readTurnover } from '../../portal/server/office/overview/turnover.ts';
import { readWorkload } from '../../portal/server/office/overview/workload.ts';
import { listOrders } from '../../portal/server/orders/read-orders.ts';
import { listQuotes } from '../../portal/server/quotes/list-quotes.ts';
import { withManyOrders } from './many-orders.ts';
import { cpuNow, figure, median, ms, percentile, type Row } from './measure.ts';

const DEALER_ROUNDS = 400;
const DESK_ROUNDS = 6;

const dealerQueries = (status: string) => [
  {},
  { search: 'bakker keuken' },
  { search: 'onvindbaar' },
  { search: 'vries', sort_by: 'total_price' },
  { search: 'smit', status },
  { sort_by: 'total_price', page: 20 },
  { sort_by: 'customer_name' },
  { status },
];

/** Words that match one order, none, some, a tenth and all, under other orders and filters too. */
const DESK_QUERIES = [
  { search: 'B-123456' },
  { search: 'onvindbaar' },
  { search: 'bakker 512' },
  { search: 'bakker' },
  { search: 'rolluik' },
  { search: 'zon317' },
  { search: 'isp-7123', sort_by: 'total_price' },
  { search: 'vries', sort_by: 'total_price', page: 5 },
  { search: 'smit', status: 'Gefactureerd' },
  { search: 'smit', status: 'Nieuw' },
  { search: 'dekker', date_from: '2001-01-01' },
];

/** SQLite computes in this process, so the time that other processes had the core can be left out. */
async function time({ db }, work: () => Promise<unknown>) {
  const [start, cpu] = [performance.now(), cpuNow()];
  await work();
  return Math.min(performance.now() - start, isPostgres(db) ? Infinity : cpuNow() - cpu);
}

async function repeated(site, work: () => Promise<unknown>) {
  const samples = [];
  for (let round = 0; round < DESK_ROUNDS; round++) samples.push(await time(site, work));
  return samples;
}

/** The two databases take turns, so that other load weighs on both. */
async function dealerRow(sites, name: string, list, queries): Promise<Row> {
  const samples = [[], []];
  for (let round = 0; round < DEALER_ROUNDS; round++) {
    for (const [place, site] of sites.entries()) {
      const dealer = site.dealers[(round * 37) % site.dealers.length];
      samples[place].push(await time(site, () => list(site.services, dealer, queries[round % queries.length])));
    }
  }
  const [large, small] = samples.map((times) => percentile(times, 95));
  return {
    measure: `A dealer's ${name} among 200,000 of 500 dealers, p95`,
    ours: `${ms(large)} (${figure(large / small)}×)`,
    peer: `${ms(small)}, among 20,000 of 50`,
    target: 'under 30 ms, at most 2×',
    met: large < 30 && large <= 2 * small,
  };
}

export default async function lists(): Promise<Row[]> {
  const sites = [await withManyOrders(500), await withManyOrders(50)];
  const [site] = sites;
  const { services } = site;
  const about = async (measure: string, work) => ({ measure, ours: ms(median(await repeated(site, work))) });
  try {
    const rows = [
      await dealerRow(sites, 'orders', listOrders, dealerQueries('Gefactureerd')),
      await dealerRow(sites, 'quotes', listQuotes, dealerQueries('Akkoord')),
    ];
    const searches = [];
    for (const query of DESK_QUERIES)
      searches.push(await repeated(site, () => listDeskOrders(services, { ...query, per_page: 25 })));
    const p95 = percentile(searches.flat(), 95);
    return [
      ...rows,
      { measure: "The sales desk's search over 200,000, p95", ours: ms(p95), target: 'under 150 ms', met: p95 < 150 },
      ...DESK_QUERIES.map((query, place) => ({
        measure: `  ${new URLSearchParams(query)}, median`,
        ours: ms(median(searches[place])),
      })),
      await about("The sales desk's first page, median", () => listDeskOrders(services, {})),
      await about('Start page: running orders, median', () => readWorkload(services)),
      await about('Start page: turnover, median', () => readTurnover(services)),
      await about('Audit log: first page, median', () => readLog(services, {})),
      await about('Audit log: search, median', () => readLog(services, { action: 'order', search: 'B-123456' })),
    ];
  } finally {
    for (const { stop } of sites) await stop();
  }
}

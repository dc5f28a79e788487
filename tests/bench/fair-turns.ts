import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readConfig } from '../../portal/server/core/config.ts';
import { openServices } from '../../portal/server/main/open-services.ts';
import { newId } from '../../shared/api/client.ts';
import { confirmQuote } from '../../shared/api/closing/closing.ts';
import { getPrice } from '../../shared/api/lines/products.ts';
import { listOrders } from '../../shared/api/orders/orders.ts';
import { getReadiness } from '../../shared/api/system.ts';
import { loggedIn } from '../support/client.ts';
import { BOTH } from '../support/closing.ts';
import { startLamel } from '../support/process.ts';
import { readyQuote } from '../support/quotes.ts';
import { relayTo } from '../support/relay.ts';
import { startSmtp } from '../support/smtp.ts';
import { CASES } from './heavy-cases.ts';
import { figure, median, megabytes, ms, percentile, type Row } from './measure.ts';
import { priceRequest, shutters, usedInstallation } from './serving.ts';

const chosen = (name: string, all: string[]) => process.env[name]?.split(',') ?? all;
/** Work that takes longer is watched for this long. At the usual size that leaves room for all but the invitations. */
const watchMs = (times: number) => 1000 * Number(process.env.WATCH ?? (times === 1 ? 25 : 15));
const PRICE_EVERY_MS = 20;
const SIGN_PAUSE_MS = 250;
const METRICS_TOKEN = 'for-the-bench-alone';

const serve = (dataDir, env) => startLamel(['serve', '--port', '0', '--data', dataDir], { METRICS_TOKEN, ...env });

async function took(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest that the main thread has been held since the last time that this was asked. */
async function longestBlock(url: string) {
  const answer = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (.+)$/m.exec(await answer.text())[1]);
}

const peakMemory = async (pid) =>
  1024 * Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))[1]);

/** An adviser of another company, who configures and has customers sign. */
async function bystanderAt(url: string, { product, drafts }) {
  const client = await loggedIn(url, 'adviseur');
  let count = 0;
  const price = () => took(() => client(getPrice, priceRequest(product, drafts[count++ % drafts.length])));
  async function sign() {
    const { id } = await readyQuote(
      client,
      {},
      drafts.slice(0, 3).map((draft) => ({ ...draft, id: newId() })),
    );
    return took(() => client(confirmQuote, { id, ...BOTH }));
  }
  /** Prices are asked by the clock, not after the last answer, so that a stall counts for all whom it would hit. */
  async function during(work: Promise<unknown>) {
    const [prices, signings] = [[], []];
    // A failure comes out below, where all are awaited.
    const asking = setInterval(() => prices[prices.push(price()) - 1].catch(() => {}), PRICE_EVERY_MS);
    let over = false;
    work.then(() => (over = true));
    try {
      do signings.push(await sign());
      while (!(await sleep(SIGN_PAUSE_MS).then(() => over)));
    } finally {
      clearInterval(asking);
    }
    return { prices: await Promise.all(prices), signings };
  }
  for (let round = 0; round < 50; round++) await price();
  const alone = [];
  for (let round = 0; round < 6; round++) alone.push(await sign());
  return { during, alone: median(alone.slice(3)) };
}

async function actors({ db }) {
  const find = (email) => db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirstOrThrow();
  const [seller, admin] = [await find('dealer2@example.com'), await find('beheer@example.com')];
  await db.updateTable('users').set({ roles: '["Dealer","Verkoopadviseur"]' }).where('id', '=', seller.id).execute();
  return { seller: { id: seller.id, company: { id: seller.company_id } }, admin: { id: admin.id } };
}

/** On a new process and a copy of the demo's data, so that no case inherits another's memory. */
async function measure(
  template: string,
  stock,
  { title, prepare, mailHangs, withoutTarget },
  times: number,
): Promise<Row> {
  const dataDir = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  await cp(template, dataDir, { recursive: true });
  const smtp = await startSmtp();
  const line = await relayTo(smtp.url);
  line.silence();
  const services = await openServices(readConfig({ LOG_LEVEL: 'error' }, { dataDir }));
  const server = await serve(dataDir, mailHangs ? { SMTP_URL: line.url } : {});
  try {
    const { url } = server;
    const users = {
      ...(await actors(services)),
      heavy: await loggedIn(url, 'dealer2'),
      desk: await loggedIn(url, 'beheer'),
    };
    const { during, alone } = await bystanderAt(url, stock);
    const calls = await prepare({ ...stock, ...users, services, url }, times);
    await longestBlock(url);

    const ends = [];
    const ended = (error?) => ends.push(error);
    const all = took(() => Promise.all(calls.map((call) => call().then(() => ended(), ended))));
    const watched = Promise.race([all, sleep(watchMs(times), null)]);
    const { prices, signings } = await during(watched);
    const [p99, slowest] = [percentile(prices, 99), Math.max(...signings) / alone];
    const [block, memory] = [await longestBlock(url), await peakMemory(server.pid)];
    const failed = ends.filter((error) => error && !error.body?.retry_after);
    if (failed.length) throw failed[0];
    const refused = ends.filter(Boolean).length;
    const time = await watched;
    const outcome = [
      time ? `done in ${figure(time / 1000)} s` : `busy after ${watchMs(times) / 1000} s`,
      refused && `${refused} refused`,
    ];
    return {
      measure: `${times > 1 ? `${times} × ` : ''}${title} (${outcome.filter(Boolean).join(', ')})`,
      ours: `price p99 ${ms(p99)}; signing ${figure(slowest)}× at worst, ${figure(median(signings) / alone)}× median; blocked ${ms(block)}; ${megabytes(memory)}`,
      peer: `${ms(alone)}, signing alone`,
      ...(times === 1 &&
        !withoutTarget && {
          target: '100 ms; 3×; 250 ms; 600 MB',
          met: p99 < 100 && slowest <= 3 && block <= 250 && memory < 600e6,
        }),
    };
  } finally {
    await server.stop('SIGKILL');
    line.cut();
    await Promise.all([smtp.stop(), services.db.destroy()]);
    await rm(dataDir, { recursive: true });
  }
}

/** With the usual deadline, and the database back as soon as `/readyz` has missed it. */
async function failover(): Promise<Row> {
  const installation = await usedInstallation();
  const line = await relayTo(installation.env.DATABASE_URL);
  const server = await serve(installation.dataDir, { DATABASE_URL: line.url });
  try {
    const dealer = await loggedIn(server.url, 'dealer');
    const works = (endpoint) => dealer(endpoint, {}).then(Boolean, () => false);
    const crowd = () => Promise.all(Array.from({ length: 20 }, () => works(listOrders)));
    await crowd();
    line.silence();
    const waiting = took(crowd);
    const noticed = await took(() => works(getReadiness));
    line.answerNew();
    const recovered = await took(async () => {
      while (!(await works(getReadiness))) await sleep(100);
    });
    const ours = `/readyz 503 in ${ms(noticed)}; calls answered in ${ms(await waiting)}; ready ${ms(recovered)} after its return`;
    return { measure: 'PostgreSQL goes silent', ours, target: 'told within 5 s', met: noticed < 5000 };
  } finally {
    await server.stop('SIGKILL');
    line.cut();
    await installation.remove();
  }
}

/** What a bystander notices of one user's heavy work. `CASE=pdf,list` and `TIMES=1` choose; it needs Linux. */
export default async function fairTurns(): Promise<Row[]> {
  const names = chosen('CASE', [...Object.keys(CASES), ...(process.env.TEST_DATABASE_URL ? ['failover'] : [])]);
  const template = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  await (await startLamel(['demo', '--port', '0', '--data', template])).stop();
  const stock = await shutters(500);
  const rows = [];
  for (const times of chosen('TIMES', ['1', '10'])) {
    for (const name of names.filter((name) => name !== 'failover')) {
      // One case that fails should not cost the figures of the others.
      const failure = (error) => ({ measure: `${times} × ${name}`, ours: `failed: ${error.message}`, met: false });
      rows.push(await measure(template, stock, CASES[name], Number(times)).catch(failure));
    }
  }
  await rm(template, { recursive: true });
  return names.includes('failover') ? [...rows, await failover()] : rows;
}

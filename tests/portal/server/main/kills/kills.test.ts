import { mkdirSync, watch } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../../../../portal/server/core/services.ts';
import { blankPdfs } from '../../../../support/blank-pdfs.ts';
import { giveWebsiteKey } from '../../../../support/closing.ts';
import { startLamel } from '../../../../support/process.ts';
import { openTestServer } from '../../../../support/server.ts';
import { installation, sameLogin, scratch } from '../installation.ts';
import { DEEDS } from './deeds.ts';

const KILLS = Number(process.env.KILLS ?? 4);
/** Installations side by side. */
const LANES = Number(process.env.LANES ?? 1);
/** A new process must start a thread before it can sign or publish, which makes those kills cost two or three others. */
const MIX = [
  ...['ordering', 'signing', 'paying', 'publishing'],
  ...['ordering', 'paying', 'ordering', 'paying', 'ordering', 'paying'],
];

/** The kills spread over this many first writes. */
const WRITES = { ordering: 5, signing: 7, paying: 13, publishing: 2 };

// Only here, where sales are prepared and repeated. The processes that are killed make real ones.
blankPdfs();

const at = (users, url) => Object.fromEntries(Object.entries(users).map(([who, user]) => [who, sameLogin(user, url)]));

/** Resolves at the nth burst of writes to the database's log or a quote's PDFs: at a commit, or just before one. */
function nthWrite(dataDir: string, nth: number, signal: AbortSignal) {
  let [seen, last] = [0, 0];
  const pdfs = join(dataDir, 'files/quote-pdf');
  mkdirSync(pdfs, { recursive: true });
  return new Promise<void>((resolve) => {
    const count = (_, name) => {
      if (!/(-wal|\.pdf)$/.test(name)) return;
      if (performance.now() - last > 1 && ++seen === nth) resolve();
      last = performance.now();
    };
    for (const folder of [dataDir, pdfs]) watch(folder, { signal }, count);
  });
}

async function kill({ kind, deeds, round }, logins, dataDir, env) {
  const running = await startLamel(['serve', '--port', '0', '--data', dataDir], env);
  const users = at(logins, running.url);
  const watching = new AbortController();
  let sent = [];
  try {
    for (const deed of deeds) await deed.prepare?.(users);
    const writing = nthWrite(dataDir, 1 + (round % WRITES[kind]), watching.signal);
    sent = deeds.map((deed) =>
      deed.send(users).then(
        () => Object.assign(deed, { confirmed: true }),
        (error) => Object.assign(deed, { error }),
      ),
    );
    // PostgreSQL's writes cannot be seen from here, so there the first answer stands in for them.
    await Promise.race([writing, env.DATABASE_URL ? Promise.race(sent) : Promise.all(sent)]);
    if (round % 3) await sleep(round % 4);
  } finally {
    watching.abort();
    await running.stop('SIGKILL');
  }
  await Promise.all(sent);
  // A deed is confirmed or cut off; none is refused.
  expect(deeds.filter(({ error }) => error && error.status !== 0).map(({ error }) => error)).toEqual([]);
}

async function lane(rounds: number[], tally) {
  const lamel = await installation();
  await giveWebsiteKey(lamel);
  const [dealer, adviser, admin] = await Promise.all(['dealer', 'adviseur', 'beheer'].map((who) => lamel.as(who)));
  const logins = { dealer, adviser, admin, customer: await lamel.visitor() };
  const plan = [];
  for (const round of rounds) {
    const kind = MIX[round % MIX.length];
    plan.push({ kind, round: Math.floor(round / MIX.length) + round, deeds: await DEEDS[kind](`k${round}`, logins) });
  }
  await lamel.drain();
  // A copy that nothing here has open, so that every start has to recover the database by itself.
  const dataDir = await scratch();
  await cp(lamel.dataDir, dataDir, { recursive: true, filter: (path) => !path.endsWith('-shm') });
  for (const step of plan) await kill(step, logins, dataDir, lamel.env);

  const after = await openTestServer({ dataDir, database: { url: lamel.env.DATABASE_URL, drop() {} } });
  onTestFinished(after.stop);
  const users = at(logins, after.url);
  for (const { kind, deeds } of plan) {
    for (const deed of deeds) {
      const stored = await deed.stored(after, false);
      expect(deed.confirmed ? [1] : [0, 1], kind).toContain(stored);
      tally[kind][deed.confirmed ? 'confirmed' : stored ? 'stored, unanswered' : 'not stored']++;
    }
  }
  // Everyone who heard nothing tries again, and the tasks that a kill interrupted get their turn.
  const deeds = plan.flatMap((step) => step.deeds);
  for (const deed of deeds.filter(({ confirmed }) => !confirmed)) {
    // All come from one address, which may ask for 60 payment links a minute.
    after.advance(3000);
    await deed.send(users).catch((error) => expect([error.status, deed.refusesRepeat]).toEqual([409, true]));
  }
  after.advance(HOUR);
  await after.drain();
  for (const deed of deeds) expect(deed.mayLapse ? [0, 1] : [1]).toContain(await deed.stored(after, true));
  const numbers = (await after.db.selectFrom('orders').select('number').orderBy('id').execute()).map(({ number }) =>
    Number(number.slice(5)),
  );
  expect(numbers.toSorted((a, b) => a - b)).toEqual(numbers.map((_, index) => index + 1));
  expect(await after.db.selectFrom('outbox').select('kind').where('status', '!=', 'done').execute()).toEqual([]);
}

test('kill -9 while ordering, signing, paying and publishing loses nothing confirmed, and doubles nothing', {
  timeout: 60_000 + 5000 * KILLS,
}, async () => {
  const tally = Object.fromEntries(
    MIX.map((kind) => [kind, { confirmed: 0, 'stored, unanswered': 0, 'not stored': 0 }]),
  );
  const rounds = [...Array(KILLS).keys()];
  const share = Math.ceil(KILLS / LANES);
  const lanes = Array.from({ length: LANES }, (_, index) =>
    lane(rounds.slice(index * share, (index + 1) * share), tally),
  );
  // A lane that fails must not leave the others' processes behind.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  if (process.env.KILLS) console.table(tally);
  if (KILLS < 300) return;
  // Kills that all fall before the commit, or all after it, prove little.
  for (const [kind, counts] of Object.entries(tally))
    expect(Math.min(counts.confirmed + counts['stored, unanswered'], counts['not stored']), kind).toBeGreaterThan(0);
});

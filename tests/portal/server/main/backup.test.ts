import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { storeFile } from '../../../../portal/server/core/files/files.ts';
import { listOrders } from '../../../../shared/api/orders/orders.ts';
import { loggedIn } from '../../../support/client.ts';
import { testDatabase } from '../../../support/database.ts';
import { runHosted } from '../../../support/hosted.ts';
import { CLI, environment, runLamel } from '../../../support/process.ts';
import { demoCatalogue } from '../../../support/server.ts';
import { installation, order, scratch, serve } from './installation.ts';

const linesOf = async (file) =>
  gunzipSync(await readFile(file))
    .toString()
    .trimEnd()
    .split('\n');

/** All that a backup holds, whatever order the database gave it in. */
async function contentsOf(file) {
  const [{ created_at, ...header }, ...entries] = (await linesOf(file)).map((line) => JSON.parse(line));
  const facts = entries.flatMap(
    (entry) => entry.rows?.map((row) => [entry.table, Object.entries(row).sort()]) ?? [entry],
  );
  return { header, facts: facts.map((fact) => JSON.stringify(fact)).sort() };
}

async function succeeds(args, env = {}) {
  expect(await runHosted(args, env)).toMatchObject({ code: 0 });
}

test('the whole demo comes back the same, from this database into SQLite and back', async () => {
  const lamel = await installation({ demo: true, catalogue: await demoCatalogue() });
  await storeFile(lamel.services, {
    kind: 'public',
    name: 'Şahin.png',
    mime: 'image/png',
    bytes: Buffer.from([0, 10, 255]),
  });
  const [sqlite, last] = [await scratch(), await scratch()];
  const database = await testDatabase();
  onTestFinished(database.drop);
  const env = { DATABASE_URL: database.url };

  await succeeds(['backup', `${last}/1`, '--data', lamel.dataDir], lamel.env);
  await succeeds(['restore', `${last}/1`, '--data', sqlite]);
  await succeeds(['backup', `${last}/2`, '--data', sqlite]);
  await succeeds(['restore', `${last}/2`, '--data', last], env);
  await succeeds(['backup', `${last}/3`, '--data', last], env);
  const original = await contentsOf(`${last}/1`);
  expect(original.facts).toContainEqual(expect.stringContaining('"base64":"AAr/"'));
  expect(await contentsOf(`${last}/2`)).toEqual(original);
  expect(await contentsOf(`${last}/3`)).toEqual(original);
}, 120_000);

test('a backup made while orders come in is of one moment, and ordering goes on from it', async () => {
  const lamel = await installation();
  const dealer = await lamel.as('dealer');
  const dir = await scratch();
  await order(dealer, 'eerste');
  let saving = true;
  const backup = succeeds(['backup', `${dir}/backup`, '--data', lamel.dataDir], lamel.env).finally(() => {
    saving = false;
  });
  for (let count = 0; saving; count++) await order(dealer, `klant ${count}`);
  await backup;

  const database = await testDatabase();
  onTestFinished(database.drop);
  const env = { DATABASE_URL: database.url };
  await succeeds(['restore', `${dir}/backup`, '--data', dir], env);
  const restored = await loggedIn((await serve(dir, env)).url, 'dealer');
  const { total } = await restored(listOrders, {});
  const { facts } = await contentsOf(`${dir}/backup`);
  expect(facts.filter((fact) => fact.startsWith('["order_lines"'))).toHaveLength(total * 3);
  expect(Number((await order(restored, 'volgende')).number.slice(5))).toBe(total + 1);
}, 120_000);

test('a restore that is refused says why and changes nothing; --replace goes back in time', async () => {
  const lamel = await installation();
  const dealer = await lamel.as('dealer');
  const dir = await scratch();
  const good = `${dir}/good`;
  await order(dealer, 'ervoor');
  await succeeds(['backup', good, '--data', lamel.dataDir], lamel.env);
  await order(dealer, 'erna');
  const lines = await linesOf(good);
  const zip = (text: string[]) => gzipSync(`${text.join('\n')}\n`);
  const withHeader = (changes) => zip([JSON.stringify({ ...JSON.parse(lines[0]), ...changes }), ...lines.slice(1)]);
  const cases = [
    [(await readFile(good)).subarray(0, -20), 'is damaged'],
    ['naam;prijs', 'no Lamel backup'],
    [zip(lines.slice(0, -1)), 'incomplete'],
    [zip([...lines, '{"file":"../secret","base64":""}']), 'outside its store'],
    [withHeader({ lamel_backup: 2 }), 'newer than this program'],
    [withHeader({ migrations: ['999-future'] }), 'migration 999-future'],
    [withHeader({ secret: undefined }), 'LAMEL_SECRET must be set'],
  ];
  const restore = (file, ...flags) => runHosted(['restore', file, '--data', lamel.dataDir, ...flags], lamel.env);
  const refused = (cause) => ({ code: 1, output: expect.stringContaining(cause) });
  for (const [bytes, cause] of cases) {
    await writeFile(`${dir}/bad`, bytes);
    expect(await restore(`${dir}/bad`, '--replace')).toEqual(refused(cause));
  }
  expect(await restore(`${dir}/absent`)).toEqual(refused('Cannot read'));
  expect(await restore(good)).toEqual(refused('is in use'));
  expect(await runLamel(['backup', `${dir}/none`, '--data', `${dir}/typo`])).toEqual(refused('no installation'));
  expect((await dealer(listOrders, {})).total).toBe(2);

  expect(await restore(good, '--replace')).toMatchObject({ code: 0 });
  expect((await dealer(listOrders, {})).data.map((row) => row.customer_name)).toEqual(['ervoor']);
}, 120_000);

const onLinuxWithSqlite = process.platform === 'linux' && !process.env.TEST_DATABASE_URL;

test.runIf(onLinuxWithSqlite)('a backup succeeds while the data disk is full', async () => {
  const [lamel, dir] = [await installation(), await scratch()];
  await order(await lamel.as('dealer'), 'laatste');
  // The kernel fails writes past this size: the backup stays under it, and the database is far past it.
  const limited = ['--fsize=100000', process.execPath, CLI, 'backup', `${dir}/backup`, '--data', lamel.dataDir];
  const { stdout, stderr } = await promisify(execFile)('prlimit', limited, { env: environment() });
  expect([stdout.slice(0, 5), stderr]).toEqual(['Saved', '']);
  expect((await linesOf(`${dir}/backup`)).join()).toContain('laatste');
});

test.runIf(onLinuxWithSqlite)(
  'a stopped backup leaves nothing, and the next clears up after a killed one',
  async () => {
    const [lamel, dir] = [await installation(), await scratch()];
    const path = await storeFile(lamel.services, { kind: 'public', name: 'a', mime: 'image/png', bytes: Buffer.of(1) });
    // A pipe in place of a stored file keeps the backup waiting there.
    const pipe = `${lamel.dataDir}/files/${path}`;
    await rm(pipe);
    execFileSync('mkfifo', [pipe]);
    async function leftBy(signal) {
      const child = spawn(process.execPath, [CLI, 'backup', `${dir}/b`, '--data', lamel.dataDir], {
        env: environment(),
      });
      const exited = once(child, 'exit');
      const handle = await open(pipe, 'w');
      child.kill(signal);
      await handle.close();
      await exited;
      return readdir(dir);
    }
    expect(await leftBy('SIGKILL')).toEqual([expect.stringMatching(/\.partial$/)]);
    expect(await leftBy('SIGTERM')).toEqual([]);
  },
);

import { brotliCompressSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { readConfig } from '../../../../portal/server/core/config.ts';
import { appliedMigrations } from '../../../../portal/server/core/db/migrate.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import { DEMO_PASSWORD } from '../../../../portal/server/demo/accounts.ts';
import { logIn } from '../../../../shared/api/accounts/session.ts';
import { loggedIn, refusal, visitor } from '../../../support/client.ts';
import { freePort, runLamel } from '../../../support/process.ts';
import { installation, order, scratch } from './installation.ts';

test.each([
  ['DATABASE_URL', { DATABASE_URL: 'mysql://localhost/lamel' }],
  ['SMTP_URL', { SMTP_URL: 'mail.example.com' }],
  ['MAIL_FROM', { MAIL_FROM: 'Lamel' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'https://example.com/portaal' }],
  ['LAMEL_SECRET', { LAMEL_SECRET: 'short' }],
  ['TRUST_PROXY', { TRUST_PROXY: 'true' }],
  ['LOG_LEVEL', { LOG_LEVEL: 'loud' }],
  ['S3_ACCESS_KEY_ID', { S3_URL: 'https://s3.example.com/lamel' }],
])('a wrong %s is named', (name, env) => {
  expect(() => readConfig(env, { dataDir: 'data' })).toThrow(`${name} must`);
});

test('a start that cannot work stops with one line that names the setting', async () => {
  const lamel = await installation();
  const closed = `postgres://lamel:geheim@127.0.0.1:${await freePort()}/lamel`;
  const cases = [
    [['--data', await scratch()], {}, 'lamel init'],
    [['--data', import.meta.filename], {}, '--data'],
    [['--data', lamel.dataDir, '--port', new URL(lamel.url).port], { ...lamel.env, LOG_LEVEL: 'error' }, '--port'],
    [['--data', lamel.dataDir], { DATABASE_URL: closed }, 'DATABASE_URL'],
    [['--data', lamel.dataDir], { ...lamel.env, TRUST_PROXY: '1' }, 'PUBLIC_URL'],
  ];
  for (const [flags, env, name] of cases) {
    const { code, output } = await runLamel(['serve', '--port', '0', ...flags], env);
    expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringContaining(name)]]);
    expect(output).not.toContain('geheim');
  }
}, 60_000);

test('a database newer than the program is refused untouched', async () => {
  const lamel = await installation();
  await sql`update migrations set name = '999-future' where name = '013-operations'`.execute(lamel.db);
  const before = await appliedMigrations(lamel.db);
  const { code, output } = await runLamel(['serve', '--port', '0', '--data', lamel.dataDir], lamel.env);
  expect([code, output]).toEqual([1, expect.stringContaining('newer than this program')]);
  expect(await appliedMigrations(lamel.db)).toEqual(before);
});

test('the log is JSON, and holds no password, cookie or query', async () => {
  const lamel = await installation();
  const running = await lamel.serve({ LOG_LEVEL: 'debug' });
  const dealer = await loggedIn(running.url, 'dealer');
  await dealer.fetch('/api/order?search=Jansen');
  await vi.waitFor(() => expect(running.output()).toContain('"route":"/api/order","status":200'), 10_000);
  await running.stop();
  for (const line of running.output().trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
  for (const secret of [DEMO_PASSWORD, 'Jansen', ...dealer.cookies.values()])
    expect(running.output()).not.toContain(secret);
});

test('behind a proxy cookies are secure, and a throttle counts the address that the proxy saw', async () => {
  const lamel = await installation({ env: { TRUST_PROXY: '1', PUBLIC_URL: 'https://portal.example.com' } });
  const browser = await visitor(lamel.url);
  const attempt = (forwarded, password) =>
    browser.fetch(logIn.path, {
      method: 'POST',
      headers: { 'x-forwarded-for': forwarded },
      body: JSON.stringify({ email: 'dealer@example.com', password }),
    });
  let count = 0;
  while (count < 100 && (await attempt(`192.0.2.${count}, 2001:db8:0:1::${count}`, 'geraden')).status !== 429) count++;
  expect(count).toBeLessThan(100);
  const answer = await attempt('2001:db8:0:1::1, 198.51.100.7:51234', DEMO_PASSWORD);
  expect(answer.headers.getSetCookie().join('\n')).toMatch(/__Host-lamel_session=.*HttpOnly.*Secure/);
  expect(answer.headers.get('strict-transport-security')).toBe('max-age=31536000');
});

test('pages have a strict policy, and their scripts are compressed and cached for good', async () => {
  const { url } = await installation();
  const page = await fetch(`${url}/mijn-bestellingen`);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self';.*frame-ancestors 'self'/);
  expect(page.headers.get('content-security-policy')).not.toContain('unsafe');
  expect(page.headers.get('x-content-type-options')).toBe('nosniff');
  const [script] = /\/assets\/[^"]+\.js/.exec(await page.text());
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await fetch(url + script, { headers: { 'accept-encoding': encoding } });
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      encoding,
      'public, max-age=31536000, immutable',
    ]);
    expect((await fetch(url + script, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
  }
  const widget = await fetch(`${url}/widget.js`, { headers: { 'accept-encoding': 'gzip, br' } });
  const best = brotliCompressSync(Buffer.from(await widget.arrayBuffer()));
  expect(Number(widget.headers.get('content-length'))).toBe(best.length);
  for (const path of ['/widget/gone.js', '/widget/..%2Fengine.js', '/assets/..%2F..%2Fengine.js', '/engine.js'])
    expect((await fetch(url + path)).status, path).toBe(404);
});

test('clean-up removes what has expired, and nothing else', async () => {
  const lamel = await installation();
  const dealer = await lamel.as('dealer');
  await order(dealer, 'blijft');
  const counts = async () => {
    await lamel.runJob('clean-up');
    const count = async (table) => (await lamel.db.selectFrom(table).selectAll().execute()).length;
    return Promise.all(['sessions', 'idempotency_keys', 'orders'].map(count));
  };
  expect(await counts()).toEqual([1, 1, 1]);
  lamel.advance(400 * DAY);
  expect(await counts()).toEqual([0, 0, 1]);
  expect(await refusal(order(dealer, 'te laat'))).toMatchObject({ status: 401 });
});

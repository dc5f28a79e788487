import { describe, expect, onTestFinished, test } from 'vitest';
import { hashPassword } from '../../../../portal/server/accounts/passwords.ts';
import { DAY, HOUR, MINUTE } from '../../../../portal/server/core/services.ts';
import { endLogins, listLogins } from '../../../../shared/api/accounts/account.ts';
import { logIn, logOut, logOutByLink } from '../../../../shared/api/accounts/session.ts';
import { DEMO_PASSWORD } from '../../../../shared/demo.ts';
import { clientOf, refusal } from '../../../support/client.ts';
import { startTestServer, testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { newUser, statusOf, whoIs } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue(), env: { TRUST_PROXY: '1' } });

/** The status of a login that our proxy says is from this address. */
async function attempt(client, from: string, email: string, password: string) {
  const body = JSON.stringify({ email, password });
  const headers = { 'x-forwarded-for': from };
  return (await client.fetch('/api/authentication/login', { method: 'POST', body, headers })).status;
}

test('a refusal is the same for a wrong password and an unknown, invited or deactivated user', async () => {
  const [known, invited, gone] = [
    await newUser(server),
    await newUser(server, { password_hash: null }),
    await newUser(server, { active: 0 }),
  ];
  const browser = await server.visitor();
  const tries = [{ ...known, password: 'fout' }, { ...known, email: 'niemand@example.com' }, invited, gone];
  const answers = await Promise.all(tries.map((input) => refusal(browser(logIn, input))));
  expect(new Set(answers.map(({ status, body }) => `${status} ${JSON.stringify(body)}`)).size).toBe(1);
  expect(answers[0].status).toBe(422);
});

test('a password is argon2id and counts to the letter; an address does not', async () => {
  const user = await newUser(server, { password_hash: await hashPassword(DEMO_PASSWORD) });
  const browser = await server.visitor();
  expect(await statusOf(browser(logIn, { ...user, password: `${user.password} ` }))).toBe(422);
  await browser(logIn, { ...user, email: ` ${user.email.toUpperCase()} ` });
  const stored = await server.db.selectFrom('users').selectAll().where('id', '=', user.id).executeTakeFirst();
  expect(stored.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});

test.each([logOut, logOutByLink])(
  'a token is new at each login, stored hashed, and dead after a $method logout',
  async (out) => {
    const user = await newUser(server);
    const browser = await server.as(user.email);
    const copy = clientOf(server.url);
    const steal = () => copy.cookies.set('lamel_session', browser.cookies.get('lamel_session'));
    steal();
    await browser(logIn, user);
    expect(await whoIs(copy)).toBeNull();
    steal();
    expect(await whoIs(copy)).toBe(user.email);
    expect(JSON.stringify(await server.db.selectFrom('sessions').selectAll().execute())).not.toContain(
      copy.cookies.get('lamel_session'),
    );
    await browser(out, {});
    expect(await whoIs(copy)).toBeNull();
  },
);

test('behind HTTPS the cookie is secure, hidden from scripts and bound to the host', async () => {
  const secure = await startTestServer({
    catalogue: smallCatalogue(),
    env: { PUBLIC_URL: 'https://portaal.example.com' },
  });
  onTestFinished(secure.stop);
  const body = JSON.stringify({ email: 'dealer@example.com', password: 'zonwering-demo' });
  const response = await (await secure.visitor()).fetch('/api/authentication/login', { method: 'POST', body });
  const cookie = response.headers.getSetCookie().find((line) => line.includes('lamel_session'));
  expect(cookie).toMatch(/^__Host-lamel_session=[\w-]{43}; Path=\/; HttpOnly; Secure; SameSite=Lax$/);
});

test.each([
  { remember_me: false, idle: 4 * HOUR, life: 12 * HOUR },
  { remember_me: true, idle: 14 * DAY, life: 30 * DAY },
])(
  'with remember_me $remember_me a login ends when idle, and in the end anyway',
  async ({ remember_me, idle, life }) => {
    const user = await newUser(server);
    const [busy, away] = [await server.visitor(), await server.visitor()];
    for (const browser of [busy, away]) await browser(logIn, { ...user, remember_me });
    for (let step = 0; step < 4; step++) {
      server.advance(life / 4 - MINUTE);
      expect(await whoIs(busy)).toBe(user.email);
      if (step === 1) expect([await whoIs(away), life / 2 - 2 * MINUTE > idle]).toEqual([null, true]);
    }
    server.advance(4 * MINUTE);
    expect(await whoIs(busy)).toBeNull();
  },
);

describe('guessing', () => {
  test('stops after ten tries, also when they come at once, and locks nobody else out', async () => {
    const user = await newUser(server);
    const [own, guesser, fresh] = [await server.visitor(), await server.visitor(), await server.visitor()];
    expect(await attempt(own, '192.0.2.1', user.email, user.password)).toBe(200);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => attempt(guesser, '192.0.2.1', user.email, 'fout')),
    );
    expect(guesses.sort()).toEqual([...Array(10).fill(422), 429, 429]);
    expect(await attempt(guesser, '192.0.2.1', user.email, user.password)).toBe(429);
    expect(await attempt(own, '192.0.2.1', user.email, user.password)).toBe(200);
    expect(await attempt(fresh, '192.0.2.2', user.email, user.password)).toBe(200);
    server.advance(15 * MINUTE);
    expect(await attempt(guesser, '192.0.2.1', user.email, user.password)).toBe(200);
  });

  test('across accounts stops too, and a good login in between does not reset it', async () => {
    const user = await newUser(server);
    const guesser = await server.visitor();
    const guess = (_, n) => attempt(guesser, '192.0.2.3', `gok${n}@example.com`, 'fout');
    expect(new Set(await Promise.all(Array.from({ length: 99 }, guess)))).toEqual(new Set([422]));
    expect(await attempt(guesser, '192.0.2.3', user.email, user.password)).toBe(200);
    expect([await guess(0, 100), await guess(0, 101)]).toEqual([422, 429]);
  });
});

test('a user sees their logins and ends the others, after a recent login that stays remembered', async () => {
  const user = await newUser(server);
  const [here, there] = [await server.visitor(), await server.as(user.email)];
  await here(logIn, { ...user, remember_me: true });
  expect((await here(listLogins, {})).map(({ current }) => current)).toEqual([true, false]);
  server.advance(11 * MINUTE);
  expect(await statusOf(here(endLogins, {}))).toBe(423);
  await here(logIn, user);
  await here(endLogins, {});
  expect(await whoIs(there)).toBeNull();
  server.advance(DAY);
  expect(await whoIs(here)).toBe(user.email);
});

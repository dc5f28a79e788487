import { expect, onTestFinished, test } from 'vitest';
import { stepOfCode } from '../../../../portal/server/accounts/two-factor/totp.ts';
import { DAY, MINUTE } from '../../../../portal/server/core/services.ts';
import * as account from '../../../../shared/api/accounts/account.ts';
import { getTwoFactorSetup, logIn, logOut, verifyTwoFactor } from '../../../../shared/api/accounts/session.ts';
import { setTwoFactorPolicy } from '../../../../shared/api/accounts/users.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { totp } from '../../../support/totp.ts';
import { NEW_PASSWORD, newUser, securedUser, statusOf, subjectsTo, twice, whoIs } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
const codeOf = (secret: string) => totp(secret, server.services.now().getTime());

/** The ASCII text 12345678901234567890. */
const RFC_SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

test.each([
  [59, '94287082', 0x1],
  [1111111109, '07081804', 0x23523ec],
  [1111111111, '14050471', 0x23523ed],
  [1234567890, '89005924', 0x273ef07],
  [2000000000, '69279037', 0x3f940aa],
  [20000000000, '65353130', 0x27bc86aa],
])("RFC 6238's SHA-1 vector at %i s, in its last six digits", (seconds, code, step) => {
  const at = (offset: number) => stepOfCode(RFC_SECRET, code.slice(2), new Date((seconds + offset) * 1000));
  expect([at(-30), at(0), at(30), at(60)]).toEqual([step, step, step, null]);
  expect(totp(RFC_SECRET, seconds * 1000)).toBe(code.slice(2));
});

test.each(['005 924', ' 005924\n', '005-924', '００５９２４'])('the code %j is read as typed', (typed) => {
  expect(stepOfCode(RFC_SECRET, typed, new Date(1234567890_000))).toBe(0x273ef07);
});

test('a set-up holds once a code confirms it, and its secret is then never shown or replaced', async () => {
  const user = await newUser(server);
  const [client, other] = [await server.as(user.email), await server.as(user.email)];
  const first = await other(getTwoFactorSetup, {});
  const { secret, uri, qrCode } = await client(getTwoFactorSetup, {});
  expect(secret).not.toBe(first.secret);
  expect(uri).toContain(`otpauth://totp/Lamel:${encodeURIComponent(user.email)}?issuer=Lamel&secret=${secret}`);
  expect(qrCode).toMatch(/^data:image\/svg\+xml;base64,/);
  expect((await other(logIn, user)).requires_two_factor).toBe(false);
  const late = await refusal(client(verifyTwoFactor, { code: '1', client_time: '2001-01-01T00:00:00Z' }));
  expect(late.message).toContain('klok');

  const { justConfirmed, recoveryCodes } = await client(verifyTwoFactor, { code: codeOf(secret) });
  expect([justConfirmed, new Set(recoveryCodes).size]).toEqual([true, 8]);
  expect([await whoIs(client), await whoIs(other)]).toEqual([user.email, null]);
  expect(await statusOf(client(getTwoFactorSetup, {}))).toBe(409);
  const stored = JSON.stringify([
    await server.db.selectFrom('two_factor').selectAll().execute(),
    await server.db.selectFrom('recovery_codes').selectAll().execute(),
  ]);
  for (const kept of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
    expect(stored).not.toContain(kept);
});

test('a password alone opens nothing, not even a new set-up, and waits for a quarter of an hour', async () => {
  const { halfway, code } = await securedUser(server);
  const browser = await halfway();
  expect(await statusOf(browser(getTwoFactorSetup, {}))).toBe(409);
  browser.cookies.set('lamel_session', browser.cookies.get('lamel_login'));
  expect(await statusOf(browser(account.getDetails, {}))).toBe(401);
  server.advance(15 * MINUTE);
  expect(await statusOf(browser(verifyTwoFactor, { code: code() }))).toBe(401);
});

test.each(['app', 'recovery'])('a code of the %s gives one login, also when it is used twice at once', async (kind) => {
  const { user, halfway, code, recoveryCodes } = await securedUser(server);
  const spaced = ` ${recoveryCodes[0].toUpperCase().replaceAll('-', ' ')} `;
  const input = kind === 'app' ? { code: code() } : { code: spaced, using_recovery_code: true };
  const browsers = [await halfway(), await halfway()];
  await Promise.allSettled(browsers.map((browser) => browser(verifyTwoFactor, input)));
  expect((await Promise.all(browsers.map(whoIs))).filter(Boolean)).toEqual([user.email]);
  expect((await refusal((await halfway())(verifyTwoFactor, input))).message).toBe('Code is onjuist');
  expect((await subjectsTo(server, user.email)).includes('Er is een herstelcode gebruikt')).toBe(kind === 'recovery');
});

test('guessing codes stops, across logins, and a recovery code still gets the user in', async () => {
  const { halfway, code, recoveryCodes } = await securedUser(server);
  const guesser = await halfway();
  for (let count = 0; count < 5; count++) expect(await statusOf(guesser(verifyTwoFactor, { code: '1' }))).toBe(422);
  const browser = await halfway();
  expect(await statusOf(browser(verifyTwoFactor, { code: code() }))).toBe(429);
  await browser(verifyTwoFactor, { code: recoveryCodes[1], using_recovery_code: true });
});

test('a remembered device skips the code for its own user, for 30 days, until the password changes', async () => {
  const { user, halfway, code } = await securedUser(server);
  const colleague = (await securedUser(server)).user;
  const browser = await halfway();
  const asksCode = async (who) => (await browser(logIn, who)).requires_two_factor;
  await browser(verifyTwoFactor, { code: code(), remember_device: true });
  expect(await browser(account.getTwoFactorStatus, {})).toMatchObject({
    enabled: true,
    confirmed: true,
    remembered: true,
  });
  await browser(logOut, {});
  browser.cookies.set(`lamel_device_${colleague.id}`, browser.cookies.get(`lamel_device_${user.id}`));
  expect([await asksCode(colleague), await asksCode(user)]).toEqual([true, false]);
  server.advance(30 * DAY);
  expect(await asksCode(user)).toBe(true);
  await browser(verifyTwoFactor, { code: code(), remember_device: true });
  await browser(account.changePassword, { current_password: user.password, ...twice(NEW_PASSWORD) });
  expect(await asksCode({ ...user, password: NEW_PASSWORD })).toBe(true);
});

test('new recovery codes and turning it off need a recent login, with its code', async () => {
  const { user, client, code, halfway, recoveryCodes } = await securedUser(server);
  server.advance(11 * MINUTE);
  await client(logIn, user);
  for (const call of [account.renewRecoveryCodes, account.disableTwoFactor])
    expect(await statusOf(client(call, {}))).toBe(423);
  await client(verifyTwoFactor, { code: code() });
  await client(account.renewRecoveryCodes, {});
  expect(
    await statusOf((await halfway())(verifyTwoFactor, { code: recoveryCodes[0], using_recovery_code: true })),
  ).toBe(422);
  await client(account.disableTwoFactorByDelete, {});
  expect((await client(logIn, user)).user.id).toBe(user.id);
  expect(await subjectsTo(server, user.email)).toEqual(['2FA is ingesteld', '2FA is uitgeschakeld']);
});

test('who must use it sets it up before anything opens, and cannot turn it off', async () => {
  const admin = await server.as('beheer');
  onTestFinished(() => admin(setTwoFactorPolicy, { policy: 'optional' }));
  const [plain, pointed] = [await newUser(server), await newUser(server, { two_factor_required: 1 })];
  const browser = await server.visitor();
  const forced = async (who) => (await (await server.visitor())(logIn, who)).requires_two_factor_setup;
  await admin(setTwoFactorPolicy, { policy: 'admins' });
  expect([await forced(plain), await forced({ ...plain, email: 'beheer@example.com' })]).toEqual([false, true]);
  await admin(setTwoFactorPolicy, { policy: 'everyone' });
  expect(await forced(plain)).toBe(true);
  await admin(setTwoFactorPolicy, { policy: 'optional' });

  expect(await browser(logIn, pointed)).toEqual({
    user: null,
    requires_two_factor: false,
    requires_two_factor_setup: true,
  });
  expect(await whoIs(browser)).toBeNull();
  await browser(verifyTwoFactor, { code: codeOf((await browser(getTwoFactorSetup, {})).secret) });
  expect(await whoIs(browser)).toBe(pointed.email);
  expect(await statusOf(browser(account.disableTwoFactor, {}))).toBe(409);
});

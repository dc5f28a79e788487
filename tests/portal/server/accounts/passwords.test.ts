import { describe, expect, test } from 'vitest';
import { weaknessOf } from '../../../../portal/server/accounts/password-rules.ts';
import { MINUTE } from '../../../../portal/server/core/services.ts';
import { changePassword } from '../../../../shared/api/accounts/account.ts';
import { checkResetLink, logIn, resetPassword, verifyEmail } from '../../../../shared/api/accounts/session.ts';
import { clientOf, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { mailsTo, NEW_PASSWORD, newUser, securedUser, statusOf, subjectsTo, tokenFor, twice, whoIs } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
const CONTEXT = ['daniëlle.jansen@example.com', 'Daniëlle Jansen', 'De Lindeboom'];

test.each([
  'kort',
  '😀😁😂🤣😃',
  'password123',
  'Basketball',
  '1234567890',
  '1q2w3e4r5t',
  'qwertyuiopas',
  'aaaaaaaaaaaaaaaa',
  'monkeymonkey',
  'Wachtwoord1',
  'Welkom2026!',
  'Rolluiken#01',
  'DanielleJansen',
  'Lindeboom2026',
  'x1y2z3'.repeat(50),
])('the password %s is refused', async (password) => {
  expect(await weaknessOf(password, CONTEXT)).not.toBeNull();
});

test.each([NEW_PASSWORD, 'kT9#mq2Lx0', '830174629504817', 'één zonnige dag in İzmir ☀', 'lange zin '.repeat(20)])(
  'the password %s is taken',
  async (password) => expect(await weaknessOf(password, CONTEXT)).toBeNull(),
);

async function askReset(email: string) {
  const browser = await server.visitor();
  await browser(resetPassword, { email });
  return { browser, input: { email, token: await tokenFor(server, email), ...twice(NEW_PASSWORD) } };
}

describe('a reset', () => {
  test('answers the same, and stores the same, whether or not the address has an account', async () => {
    const [user, gone] = [await newUser(server), await newUser(server, { active: 0 })];
    const browser = await server.visitor();
    const emails = [user.email, gone.email, 'niemand@example.com'];
    const answers = [];
    for (const email of emails) answers.push((await browser(resetPassword, { email })).message);
    expect(new Set(answers).size).toBe(1);
    expect(await server.db.selectFrom('account_tokens').selectAll().execute()).toEqual([]);
    expect((await server.mails()).map(({ to }) => to)).toEqual([user.email]);
  });

  test('works once, also twice at once, ends every login and voids the other links', async () => {
    const user = await newUser(server);
    const open = await server.as(user.email);
    const earlier = await askReset(user.email);
    const { browser, input } = await askReset(user.email);
    expect(JSON.stringify(await server.db.selectFrom('account_tokens').selectAll().execute())).not.toContain(
      input.token,
    );
    expect((await refusal(browser(resetPassword, { ...input, ...twice('password123') }))).errors).toHaveProperty(
      'password',
    );
    expect((await refusal(browser(resetPassword, { ...input, password_confirmation: 'x' }))).errors).toHaveProperty(
      'password_confirmation',
    );

    const outcomes = await Promise.allSettled([browser(resetPassword, input), browser(resetPassword, input)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect([await whoIs(open), await whoIs(browser)]).toEqual([null, null]);
    expect(await statusOf(browser(resetPassword, earlier.input))).toBe(422);
    expect(await statusOf(browser(logIn, user))).toBe(422);
    await browser(logIn, { ...user, password: NEW_PASSWORD });
    expect((await subjectsTo(server, user.email)).at(-1)).toBe('Je wachtwoord is gewijzigd');
  });

  test('is for its own address and purpose, for half an hour', async () => {
    const user = await newUser(server);
    const { browser, input } = await askReset(user.email);
    expect(await statusOf(browser(resetPassword, { ...input, email: 'beheer@example.com' }))).toBe(422);
    expect(await statusOf(browser(verifyEmail, input))).toBe(422);
    server.advance(29 * MINUTE);
    expect(await browser(checkResetLink, input)).toMatchObject({ email: user.email });
    server.advance(MINUTE);
    expect((await refusal(browser(resetPassword, input))).message).toContain('verlopen');
  });

  test('does not bypass 2FA', async () => {
    const { user } = await securedUser(server);
    const { browser, input } = await askReset(user.email);
    await browser(resetPassword, input);
    expect(await browser(logIn, { ...user, password: NEW_PASSWORD })).toMatchObject({
      user: null,
      requires_two_factor: true,
    });
    expect(await whoIs(browser)).toBeNull();
  });

  test("asked for again and again floods no mailbox, and leaves the user's link working", async () => {
    const user = await newUser(server);
    const { browser, input } = await askReset(user.email);
    for (let count = 0; count < 5; count++) await browser(resetPassword, { email: user.email });
    expect(await mailsTo(server, user.email)).toHaveLength(3);
    await browser(resetPassword, input);
  });
});

test('a change needs the present password, and ends every other login and a copy of this one', async () => {
  const user = await newUser(server);
  const [here, there, copy] = [await server.as(user.email), await server.as(user.email), clientOf(server.url)];
  copy.cookies.set('lamel_session', here.cookies.get('lamel_session'));
  const wrong = await refusal(here(changePassword, { current_password: 'fout', ...twice(NEW_PASSWORD) }));
  expect(wrong.errors).toEqual({ current_password: ['Dit is niet je huidige wachtwoord.'] });
  await here(changePassword, { current_password: user.password, ...twice(NEW_PASSWORD) });
  expect([await whoIs(here), await whoIs(there), await whoIs(copy)]).toEqual([user.email, null, null]);
  await server.as(user.email, NEW_PASSWORD);
});

import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../portal/server/core/services.ts';
import {
  cancelEmailChange,
  getDetails,
  resendVerification,
  updateDetails,
} from '../../../../shared/api/accounts/account.ts';
import { checkResetLink, logIn, resetPassword, verifyEmail } from '../../../../shared/api/accounts/session.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { newUser, statusOf, subjectsTo, tokenFor, whoIs } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue() });

test('a dealer changes the given fields of the own company, and never its terms or roles', async () => {
  const dealer = await server.as('dealer');
  const extra = { id: server.ids.company2, discount_basis_points: 9000, roles: ['Beheerder'] };
  const company = { name: ' Linde ', streetName: 'Meir', postCode: 'b-2000', country: 'België' };
  await dealer(updateDetails, { type: 'dealer', ...company, ...extra });
  const details = await dealer(updateDetails, { type: 'user', first_name: 'Daniëlle', ...extra });
  expect(details).toMatchObject({
    user: { first_name: 'Daniëlle', last_name: 'Dealer', role_names: ['Dealer'] },
    dealer: {
      id: server.ids.company,
      name: 'Linde',
      street_name: 'Meir',
      house_number: '12',
      postcode: '2000',
      country: 'BE',
      points: 0,
    },
  });
  const terms = await server.db.selectFrom('companies').select('discount_basis_points').orderBy('id').execute();
  expect(terms.map((row) => row.discount_basis_points)).toEqual([4000, 3500]);
  expect((await refusal(dealer(updateDetails, { type: 'dealer', country: 'NL' }))).errors).toHaveProperty('postcode');
  expect(
    Object.keys((await refusal(dealer(updateDetails, { type: 'user', first_name: ' ', email: 'x' }))).errors),
  ).toEqual(['first_name', 'email']);
});

test('who does not sell has no company to see or change', async () => {
  for (const who of ['monteur', (await newUser(server, { roles: ['Stagiair'] })).email]) {
    const client = await server.as(who);
    expect((await client(getDetails, {})).dealer).toBeNull();
    expect(await statusOf(client(updateDetails, { type: 'dealer', name: 'X' }))).toBe(403);
  }
});

test('a new address needs a recent login, holds once verified, and voids the links to the old one', async () => {
  const user = await newUser(server);
  const client = await server.as(user.email);
  const change = { type: 'user', email: 'Nieuw@Example.com' };
  server.advance(11 * MINUTE);
  expect(await statusOf(client(updateDetails, change))).toBe(423);
  await client(logIn, user);
  expect((await client(updateDetails, change)).user).toMatchObject({
    email: user.email,
    pending_email: 'nieuw@example.com',
  });
  await client(resetPassword, user);
  const [reset, token] = [await tokenFor(server, user.email), await tokenFor(server, 'nieuw@example.com')];
  expect(await statusOf(client(checkResetLink, { token }))).toBe(422);

  await (await server.visitor())(verifyEmail, { token });
  expect((await client(getDetails, {})).user).toMatchObject({
    email: 'nieuw@example.com',
    email_verified: true,
    pending_email: null,
  });
  expect(await statusOf(client(verifyEmail, { token }))).toBe(422);
  expect(await statusOf(client(checkResetLink, { token: reset }))).toBe(422);
  expect((await subjectsTo(server, user.email)).at(-1)).toBe('Je e-mailadres is gewijzigd');
});

test("asking for someone else's address tells nothing, and takes nothing", async () => {
  const user = await newUser(server);
  const client = await server.as(user.email);
  expect((await client(updateDetails, { type: 'user', email: 'beheer@example.com' })).user.pending_email).toBe(
    'beheer@example.com',
  );
  expect(await statusOf(client(verifyEmail, { token: await tokenFor(server, 'beheer@example.com') }))).toBe(422);
  expect((await client(cancelEmailChange, {}).then(() => client(getDetails, {}))).user.pending_email).toBeNull();
  expect(await whoIs(client)).toBe(user.email);
});

test('a link to verify is sent again on request, a few times an hour, and lasts a day', async () => {
  const user = await newUser(server);
  const client = await server.as(user.email);
  for (let count = 0; count < 5; count++) await client(resendVerification, {});
  expect(await statusOf(client(resendVerification, {}))).toBe(429);
  server.advance(DAY);
  expect(await statusOf(client(verifyEmail, { token: await tokenFor(server, user.email) }))).toBe(422);
  await client(logIn, user);
  await client(resendVerification, {});
  await client(verifyEmail, { token: await tokenFor(server, user.email) });
  expect(await statusOf(client(resendVerification, {}))).toBe(409);
});

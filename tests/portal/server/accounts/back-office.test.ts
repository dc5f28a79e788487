import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../portal/server/core/services.ts';
import * as account from '../../../../shared/api/accounts/account.ts';
import { createDealer, getDealer, listDealers, updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import * as session from '../../../../shared/api/accounts/session.ts';
import * as users from '../../../../shared/api/accounts/users.ts';
import { addCartLines } from '../../../../shared/api/cart/cart.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { mailsTo, NEW_PASSWORD, newUser, securedUser, statusOf, subjectsTo, tokenFor, twice, whoIs } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
let admin: Client;
beforeEach(async () => {
  admin = await server.as('beheer');
});

const person = (email: string) => ({ first_name: 'Emre', last_name: 'Şahin', email });
const join = async (email: string, token: string) =>
  (await server.visitor())(session.resetPassword, { email, token, ...twice(NEW_PASSWORD) });
const errorsOf = async (call) => Object.keys((await refusal(call)).errors);

describe('a dealer', () => {
  test('is invited once, and buys at the discount of the product or else its own', async () => {
    const input = { name: 'Şahin', discount_basis_points: 4000, user: person('emre@example.com') };
    const { id } = await admin(createDealer, input, { idempotencyKey: 'a' });
    expect((await admin(createDealer, input, { idempotencyKey: 'a' })).id).toBe(id);
    expect(await errorsOf(admin(createDealer, input))).toEqual(['email']);
    expect((await admin(listDealers, { search: 'sahin' })).data).toMatchObject([{ id, users: 1, last_order_at: null }]);
    expect(await mailsTo(server, 'emre@example.com')).toHaveLength(1);
    await join('emre@example.com', await tokenFor(server, 'emre@example.com'));

    const dealer = await server.as('emre@example.com', NEW_PASSWORD);
    const price = async () => (await dealer(addCartLines, { lines: [smallLine()] })).lines.at(-1).purchase_cents;
    expect(await price()).toBe(49_240);
    await admin(updateDealer, { id, product_discounts: { luik: 5000 } });
    expect(await price()).toBe(41_033);
    await admin(updateDealer, { id, quotes_enabled: false });
    expect((await dealer(session.getAuthentication, {})).user.company).toMatchObject({
      leads_enabled: true,
      quotes_enabled: false,
    });
  });

  test('takes no impossible terms, and then keeps what it had', async () => {
    const { company: id, users: ids } = server.ids;
    const before = await admin(getDealer, { id });
    const refused = (changes) => errorsOf(admin(updateDealer, { id, name: 'Anders', ...changes }));
    expect(await refused({ discount_basis_points: 10_000 })).toEqual(['discount_basis_points']);
    expect(await refused({ product_discounts: { tent: 100 } })).toEqual(['product_discounts']);
    expect(await refused({ partner_ids: [ids.dealer2] })).toEqual(['partner_ids']);
    expect(await refused({ customer_number: 'D1002' })).toEqual(['customer_number']);
    expect(await admin(getDealer, { id })).toEqual(before);
    const other = await admin(updateDealer, { id: server.ids.company2, partner_ids: [ids.monteur, ids.monteur] });
    expect(other.partners).toMatchObject([{ id: ids.monteur, chosen: true }]);
  });

  test('that is deactivated loses its logins for good', async () => {
    const [dealer, id] = [await server.as('dealer2'), server.ids.company2];
    await admin(updateDealer, { id, active: false });
    expect(await statusOf(server.as('dealer2'))).toBe(422);
    expect((await admin(users.listUsers, { company_id: id })).data[0].status).toBe('inactive');
    await admin(updateDealer, { id, active: true });
    expect(await whoIs(dealer)).toBeNull();
    await server.as('dealer2');
  });
});

describe('a user', () => {
  test("'s invitation lasts a week, and a new one or a corrected address voids it", async () => {
    const fitter = { ...person('typfout@example.com'), roles: ['Montagepartner'], company_id: server.ids.company };
    const { id, invitation } = await admin(users.inviteUser, fitter);
    expect((await admin(users.getUser, { id })).user).toMatchObject({ status: 'invited', company_id: null });
    await admin(users.updateUser, { id, ...fitter, email: 'goed@example.com' });
    expect(await statusOf(join('typfout@example.com', invitation.link.split('/').at(-1)))).toBe(422);
    const second = await tokenFor(server, 'goed@example.com');
    await admin(users.mailUserLink, { id });
    expect(await statusOf(join('goed@example.com', second))).toBe(422);
    server.advance(7 * DAY);
    expect(await statusOf(join('goed@example.com', await tokenFor(server, 'goed@example.com')))).toBe(422);
  });

  test('needs a role, and to sell a dealer', async () => {
    const invite = (fields) => errorsOf(admin(users.inviteUser, { ...person('x@example.com'), ...fields }));
    expect(await invite({ roles: [] })).toEqual(['roles']);
    expect(await invite({ roles: ['Premium Dealer'] })).toEqual(['company_id']);
    expect(await invite({ roles: ['Verkoopadviseur'], company_id: 999 })).toEqual(['company_id']);
  });

  test('who is deactivated is out at once, and their links are void', async () => {
    const { id, email } = await newUser(server);
    const client = await server.as(email);
    await admin(users.mailUserLink, { id });
    await admin(users.setUserActive, { id, active: false });
    expect(await statusOf(admin(users.impersonate, { id }))).toBe(409);
    await admin(users.setUserActive, { id, active: true });
    expect(await whoIs(client)).toBeNull();
    expect(await statusOf(join(email, await tokenFor(server, email)))).toBe(422);
  });

  test('whose 2FA is reset is logged out and told', async () => {
    const { user, client } = await securedUser(server);
    await admin(users.resetUserTwoFactor, user);
    expect(await whoIs(client)).toBeNull();
    expect(await whoIs(await server.as(user.email))).toBe(user.email);
    expect((await subjectsTo(server, user.email)).at(-1)).toBe('Je 2FA is gewist');
    expect((await admin(users.getUser, user)).history[0]).toMatchObject({
      action: 'user.two_factor_reset',
      by: 'Bo Beheerder',
    });
  });

  test('is listed by role, status and every sort key', async () => {
    const { email } = await newUser(server, { roles: ['Premium dealer'] });
    const emails = async (query) =>
      (await admin(users.listUsers, { per_page: 100, ...query })).data.map((user) => user.email);
    expect(await emails({ role: 'Dealer', status: 'active' })).toEqual(
      expect.arrayContaining([email, 'dealer@example.com']),
    );
    expect(await emails({ role: 'Beheerder' })).toEqual(['beheer@example.com']);
    expect((await emails({ sort_by: 'last_login_at', sort_order: 'desc' }))[0]).toBe('beheer@example.com');
    for (const sort_by of ['name', 'email', 'company', 'created_at'])
      expect(await emails({ sort_by, per_page: 1 })).toHaveLength(1);
  });
});

test('one Beheerder always remains', async () => {
  const self = { ...person('beheer@example.com'), id: server.ids.users.beheer };
  expect(await statusOf(admin(users.setUserActive, { id: self.id, active: false }))).toBe(409);
  expect(await errorsOf(admin(users.updateUser, { ...self, roles: ['Montagepartner'] }))).toEqual(['roles']);
  const pair = [await newUser(server, { roles: ['Beheerder'] }), await newUser(server, { roles: ['Beheerder'] })];
  const clients = await Promise.all(pair.map(({ email }) => server.as(email)));
  await Promise.allSettled(
    clients.map((client, at) => client(users.setUserActive, { id: pair[1 - at].id, active: false })),
  );
  expect((await Promise.all(clients.map(whoIs))).filter(Boolean)).toHaveLength(1);
});

describe('impersonation', () => {
  test("has the user's rights less their security, and leaves a trail with both names", async () => {
    const { id, email, password } = await newUser(server);
    const adminId = server.ids.users.beheer;
    await admin(users.impersonate, { id });
    expect(await admin(session.getAuthentication, {})).toMatchObject({ impersonating: true, user: { id } });
    await admin(account.updateDetails, { type: 'user', first_name: 'Wim' });
    const closed = [
      admin(users.listUsers, {}),
      admin(account.updateDetails, { type: 'user', email: 'kaper@example.com' }),
      admin(account.changePassword, { current_password: password, ...twice(NEW_PASSWORD) }),
      admin(session.getTwoFactorSetup, {}),
      admin(account.disableTwoFactor, {}),
      admin(account.endLogins, {}),
    ];
    expect(await Promise.all(closed.map(statusOf))).toEqual(Array(6).fill(403));
    expect(await admin(session.leaveImpersonation, {})).toEqual({ user_id: id });
    expect(await whoIs(admin)).toBe('beheer@example.com');

    const trail = await server.db
      .selectFrom('audit')
      .selectAll()
      .where('subject_id', '=', id)
      .where('action', 'like', 'user.%')
      .orderBy('id')
      .execute();
    expect(trail.map((row) => [row.action, row.user_id, row.impersonator_id])).toEqual([
      ['user.impersonation_started', adminId, null],
      ['user.changed', id, adminId],
      ['user.impersonation_ended', adminId, null],
    ]);
    const own = await server.as(email);
    await own(session.leaveImpersonation, {});
    expect(await whoIs(own)).toBe(email);
  });

  test('is not of a Beheerder, gives no fresh login, and ends with the role', async () => {
    const second = await newUser(server, { roles: ['Beheerder'] });
    const client = await server.as(second.email);
    expect(await statusOf(admin(users.impersonate, second))).toBe(409);
    server.advance(HOUR);
    await client(users.impersonate, { id: server.ids.users.dealer });
    await client(session.leaveImpersonation, {});
    expect(await statusOf(client(account.endLogins, {}))).toBe(423);
    await client(users.impersonate, { id: server.ids.users.dealer });
    await admin(users.updateUser, { ...second, roles: ['Montagepartner'] });
    expect(await whoIs(client)).toBeNull();
  });
});

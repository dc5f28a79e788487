import { createUser } from '../../../../portal/server/accounts/create-user.ts';
import {
  getAuthentication,
  getTwoFactorSetup,
  logIn,
  verifyTwoFactor,
} from '../../../../shared/api/accounts/session.ts';
import { DEMO_PASSWORD } from '../../../../shared/demo.ts';
import { type Client, refusal } from '../../../support/client.ts';
import type { TestServer } from '../../../support/server.ts';
import { totp } from '../../../support/totp.ts';

export const NEW_PASSWORD = 'drie blauwe markiezen';
export const twice = (password: string) => ({ password, password_confirmation: password });

let count = 0;

/** A dealer's user of the test's own, with the demo's password. */
export async function newUser(server: TestServer, fields = {}) {
  const email = `gebruiker${++count}@example.com`;
  const { password_hash } = await server.db
    .selectFrom('users')
    .select('password_hash')
    .where('id', '=', server.ids.users.dealer)
    .executeTakeFirst();
  const user = {
    email,
    first_name: 'Pim',
    last_name: 'Proefpersoon',
    roles: ['Dealer'],
    company_id: server.ids.company,
  };
  const id = await createUser(server.services, { ...user, password_hash, ...fields });
  return { ...user, id, password: DEMO_PASSWORD };
}

export const whoIs = async (client: Client) => (await client(getAuthentication, {})).user?.email ?? null;

export const statusOf = async (call: Promise<unknown>) => (await refusal(call)).status;

export async function mailsTo(server: TestServer, email: string) {
  return (await server.mails()).filter(({ to }) => to === email);
}

export async function subjectsTo(server: TestServer, email: string) {
  return (await mailsTo(server, email)).map(({ subject }) => subject);
}

/** The token in the last link that was mailed to the address. */
export async function tokenFor(server: TestServer, email: string) {
  const links = (await mailsTo(server, email)).flatMap(({ blocks }) => blocks.filter((block) => block.url));
  return links.at(-1).url.split('/').at(-1);
}

/** A user with 2FA. `code()` moves the server's clock to a step that is not used yet. */
export async function securedUser(server: TestServer) {
  const user = await newUser(server);
  const client = await server.as(user.email);
  const { secret } = await client(getTwoFactorSetup, {});
  const code = () => {
    server.advance(30_000);
    return totp(secret, server.services.now().getTime());
  };
  const { recoveryCodes } = await client(verifyTwoFactor, { code: code() });
  const halfway = async () => {
    const browser = await server.visitor();
    await browser(logIn, user);
    return browser;
  };
  return { user, client, secret, code, recoveryCodes, halfway };
}

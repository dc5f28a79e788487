import { createUser } from '../../../../../portal/server/accounts/create-user.ts';
import { sha256 } from '../../../../../portal/server/core/secrets.ts';
import type { Client } from '../../../../support/client.ts';
import type { TestServer } from '../../../../support/server.ts';

export const nameOf = ({ method, path }) => `${method} ${path}`;

let count = 0;

/** A new user with these roles, logged in. */
export async function person(server: TestServer, roles: string[], company_id: number | null = null) {
  const email = `persoon${++count}@example.com`;
  const { password_hash } = await server.db
    .selectFrom('users')
    .select('password_hash')
    .where('id', '=', server.ids.users.dealer2)
    .executeTakeFirstOrThrow();
  await createUser(server.services, { email, first_name: 'Pim', last_name: 'Proef', roles, company_id, password_hash });
  return server.as(email);
}

export function changeSession(server: TestServer, client: Client, changes) {
  const id = sha256(client.cookies.get('lamel_session'));
  return server.db.updateTable('sessions').set(changes).where('id', '=', id).execute();
}

import type { Insertable } from 'kysely';
import type { UserTable } from '../core/db/schema.ts';
import { type Bit, toJson } from '../core/db/values.ts';
import { invalid } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';
import { texts } from './texts.ts';
import { userSearch } from './users.ts';

export interface NewUser {
  email: string;
  first_name: string;
  last_name: string;
  roles: string[];
  company_id?: number | null;
  phone_number?: string;
  password_hash?: string;
  email_verified_at?: string;
  two_factor_required?: Bit;
}

export function userRow(user: NewUser): Omit<Insertable<UserTable>, 'created_at'> {
  const email = user.email.trim().toLowerCase();
  return { ...user, email, roles: toJson(user.roles), ...userSearch({ ...user, email }) };
}

export async function createUser(tx: Services, user: NewUser): Promise<number> {
  const created = await tx.db
    .insertInto('users')
    .values({ ...userRow(user), created_at: timestamp(tx) })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created) throw invalid('email', texts.emailTaken);
  return created.id;
}

import type { Selectable } from 'kysely';
import { hasRole } from '../../../../shared/api/access.ts';
import { TWO_FACTOR_POLICIES, type TwoFactorPolicy } from '../../../../shared/api/accounts/users.ts';
import type { Tables } from '../../core/db/schema.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import { voidTokens } from '../tokens.ts';
import type { StoredUser } from '../users.ts';

export const POLICY_SETTING = 'two_factor_policy';

export type Factor = Selectable<Tables['two_factor']>;

export function findFactor(services: Services, userId: number): Promise<Factor | undefined> {
  return services.db.selectFrom('two_factor').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export async function hasTwoFactor(services: Services, userId: number): Promise<boolean> {
  return !!(await findFactor(services, userId))?.confirmed_at;
}

export async function readPolicy(services: Services): Promise<TwoFactorPolicy> {
  const row = await services.db
    .selectFrom('settings')
    .select('value')
    .where('key', '=', POLICY_SETTING)
    .executeTakeFirst();
  return TWO_FACTOR_POLICIES.find((policy) => policy === row?.value) ?? 'optional';
}

export async function mustUseTwoFactor(services: Services, user: StoredUser): Promise<boolean> {
  const policy = await readPolicy(services);
  const admin = hasRole({ roles: fromJson(user.roles) }, 'Beheerder');
  return user.two_factor_required === 1 || policy === 'everyone' || (policy === 'admins' && admin);
}

export async function removeTwoFactor(tx: Services, userId: number): Promise<void> {
  await tx.db.deleteFrom('two_factor').where('user_id', '=', userId).execute();
  await tx.db.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await voidTokens(tx, userId, 'device');
}

import type { Selectable } from 'kysely';
import type { AuditVerb } from '../../../shared/audit/actions.ts';
import type { ServerArea } from '../core/area.ts';
import { searchText } from '../core/db/list.ts';
import type { UserTable } from '../core/db/schema.ts';
import { found } from '../core/http/errors.ts';
import { type Author, type Reaction, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';

/** `admitted`: neither the user nor their company is deactivated. */
export type StoredUser = Selectable<UserTable> & { company_name: string | null; admitted: boolean };

export async function findUser(
  services: Services,
  by: { id: number } | { email: string },
): Promise<StoredUser | undefined> {
  const row = await services.db
    .selectFrom('users')
    .leftJoin('companies', 'companies.id', 'users.company_id')
    .selectAll('users')
    .select(['companies.name as company_name', 'companies.active as company_active'])
    .where((eb) => ('id' in by ? eb('users.id', '=', by.id) : eb('users.email', '=', by.email)))
    .executeTakeFirst();
  return row && { ...row, admitted: row.active === 1 && row.company_active !== 0 };
}

export async function readUser(services: Services, id: number): Promise<StoredUser> {
  return found(await findUser(services, { id }));
}

/** The audit row `user.<what>`. Without an author, the user did it themselves. */
export function recordOn(
  tx: Services,
  user: { id: number; company_id: number | null },
  what: AuditVerb<'user'>,
  author: Author = { id: user.id, impersonatorId: null },
  details?: Record<string, unknown>,
): Promise<void> {
  return record(tx, author, { action: `user.${what}`, subject_id: user.id, company_id: user.company_id, details });
}

/** The fields of `changes` that differ from `before`; those not given do not. */
export function changedFields<T extends object>(before: object, changes: T): Partial<T> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== (before as Record<string, unknown>)[name];
  return Object.fromEntries(Object.entries(changes).filter(differs)) as Partial<T>;
}

export function userSearch(
  user: Pick<StoredUser, 'first_name' | 'last_name' | 'email'> & { phone_number?: string },
): Pick<StoredUser, 'search' | 'contact_search'> {
  const search = searchText(user.first_name, user.last_name, user.email);
  return { search, contact_search: searchText(user.phone_number) };
}

/** For an area's `on`: what a user kept at one company is not theirs to take to the next. */
export function whenUserMoves(forget: (tx: Services, userId: number) => Promise<unknown>): ServerArea['on'] {
  const react: Reaction = async (tx, _, { subject_id, details = {} }) =>
    subject_id && 'company_id' in details && forget(tx, subject_id);
  return { 'user.changed': react, 'user.roles_changed': react };
}

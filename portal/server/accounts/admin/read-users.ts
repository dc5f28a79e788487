import { type SelectQueryBuilder, sql } from 'kysely';
import type { Role } from '../../../../shared/api/access.ts';
import type * as api from '../../../../shared/api/accounts/users.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { type ListSpec, listPage } from '../../core/db/list.ts';
import type { Tables } from '../../core/db/schema.ts';
import { type Bit, fromJson, type Json } from '../../core/db/values.ts';
import { found } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { liveSessionsOf } from '../sessions.ts';

const HISTORY = 15;

const USER_LIST: ListSpec = {
  id: 'users.id',
  search: ['users.search', 'users.contact_search', 'companies.search'],
  direction: 'asc',
  sorts: {
    name: 'users.search',
    email: 'users.email',
    company: 'company_order',
    last_login_at: 'login_order',
    created_at: 'users.created_at',
  },
};

const STATUS = sql<api.UserStatus>`case
  when users.active = 0 or companies.active = 0 then 'inactive'
  when users.password_hash is not null then 'active'
  when users.invited_at is not null then 'invited'
  else 'not_invited' end`;

/** `hasRole`, in SQL. */
export function holdsRole(role: Role): ReturnType<typeof sql<boolean>> {
  return role === 'Dealer' ? sql`lower(users.roles) like '%dealer%'` : sql`users.roles like ${`%"${role}"%`}`;
}

type Row = Omit<api.User, 'roles' | 'active' | 'two_factor' | 'two_factor_required'> & {
  roles: Json<string[]>;
  active: Bit;
  two_factor_required: Bit;
  confirmed_at: string | null;
  company_order: string;
  login_order: string;
};

function selectUsers(services: Services): SelectQueryBuilder<Tables, 'users', Row> {
  const query = services.db
    .selectFrom('users')
    .leftJoin('companies', 'companies.id', 'users.company_id')
    .leftJoin('two_factor', 'two_factor.user_id', 'users.id')
    .select(['users.id', 'first_name', 'last_name', 'users.email', 'users.phone_number', 'roles', 'company_id'])
    .select(['users.active', 'two_factor_required', 'last_login_at', 'users.created_at', 'confirmed_at'])
    .select(['companies.name as company_name', STATUS.as('status')])
    // The two databases put null at different ends.
    .select([
      sql<string>`coalesce(companies.search, '')`.as('company_order'),
      sql<string>`coalesce(last_login_at, '')`.as('login_order'),
    ]);
  return query as unknown as SelectQueryBuilder<Tables, 'users', Row>;
}

function toUser({ confirmed_at, company_order: _, login_order: __, ...row }: Row): api.User {
  return {
    ...row,
    roles: fromJson(row.roles),
    active: row.active === 1,
    two_factor: confirmed_at !== null,
    two_factor_required: row.two_factor_required === 1,
  };
}

export function listUsers(services: Services, input: InputOf<typeof api.listUsers>): Promise<Page<api.User>> {
  let query = selectUsers(services);
  if (input.role) query = query.where(holdsRole(input.role));
  if (input.status) query = query.where(STATUS, '=', input.status);
  if (input.company_id) query = query.where('users.company_id', '=', input.company_id);
  return listPage(query, input, USER_LIST, toUser);
}

export async function notInvitedIds(services: Services): Promise<number[]> {
  const waiting = selectUsers(services).where(STATUS, '=', 'not_invited').clearSelect().select('users.id');
  return (await waiting.orderBy('users.id').execute()).map(({ id }) => id);
}

export async function describeUser(services: Services, id: number): Promise<OutputOf<typeof api.getUser>> {
  const user = toUser(found(await selectUsers(services).where('users.id', '=', id).executeTakeFirst()));
  const history = await services.db
    .selectFrom('audit')
    .leftJoin('users as author', (join) =>
      join.on('author.id', '=', sql<number>`coalesce(audit.impersonator_id, audit.user_id)`),
    )
    .select(['audit.id', 'action', 'audit.created_at', 'author.id as author_id', 'first_name', 'last_name'])
    .where('subject_id', '=', id)
    .where('action', 'like', 'user.%')
    .where('action', '<>', 'user.logged_in')
    .orderBy('audit.id', 'desc')
    .limit(HISTORY)
    .execute();
  return {
    user,
    logins: (await liveSessionsOf(services, id)).length,
    history: history.map(({ author_id, first_name, last_name, ...event }) => ({
      ...event,
      by: author_id === id || first_name === null ? null : fullName({ first_name, last_name }),
    })),
  };
}

import type { Context } from 'hono';
import type { SessionTable } from '../db/schema.ts';
import { bit, fromJson } from '../db/values.ts';
import { readCookie, writeCookie } from '../http/cookies.ts';
import { termsFrom } from '../lines/terms.ts';
import { newToken, sha256 } from '../secrets.ts';
import { DAY, HOUR, type Services, timestamp } from '../services.ts';
import type { Actor } from './actor.ts';

const COOKIE = 'lamel_session';
const WORKING_DAY_MS = 12 * HOUR;
const REMEMBERED_MS = 30 * DAY;

export interface NewSession {
  userId: number;
  remember?: boolean;
  stage?: SessionTable['stage'];
  impersonatorId?: number;
}

export function sessionIdOf(services: Services, http: Context): string | null {
  const token = readCookie(http, services.config, COOKIE);
  return token ? sha256(token) : null;
}

async function removeCurrent(services: Services, http: Context): Promise<void> {
  const id = sessionIdOf(services, http);
  if (id) await services.db.deleteFrom('sessions').where('id', '=', id).execute();
}

/** Replaces the browser's session, always under a new token, and returns its id. */
export async function startSession(services: Services, http: Context, session: NewSession): Promise<string> {
  const { userId, remember = false, stage = 'active', impersonatorId } = session;
  const token = newToken();
  const id = sha256(token);
  await removeCurrent(services, http);
  await services.db
    .insertInto('sessions')
    .values({
      id,
      user_id: userId,
      impersonator_id: impersonatorId,
      stage,
      remember: bit(remember),
      created_at: timestamp(services),
      expires_at: timestamp(services, remember ? REMEMBERED_MS : WORKING_DAY_MS),
    })
    .execute();
  writeCookie(http, services.config, COOKIE, token, remember ? REMEMBERED_MS : undefined);
  return id;
}

export async function endSession(services: Services, http: Context): Promise<void> {
  await removeCurrent(services, http);
  writeCookie(http, services.config, COOKIE, '', 0);
}

/** Reads roles and terms afresh for every request, so a change by the sales desk holds at once. */
export async function actorOfSession(services: Services, sessionId: string): Promise<Actor | null> {
  const row = await services.db
    .selectFrom('sessions as s')
    .innerJoin('users as u', 'u.id', 's.user_id')
    .leftJoin('companies as c', 'c.id', 'u.company_id')
    .select([
      's.impersonator_id',
      's.kiosk',
      'u.id',
      'u.first_name',
      'u.last_name',
      'u.email',
      'u.roles',
      'u.company_id',
    ])
    .select(['c.name', 'c.active', 'c.leads_enabled', 'c.quotes_enabled'])
    .select(['c.discount_basis_points', 'c.product_discounts', 'c.markup_basis_points'])
    .where('s.id', '=', sessionId)
    .where('s.stage', '=', 'active')
    .where('s.expires_at', '>', timestamp(services))
    .where('u.active', '=', 1)
    .executeTakeFirst();
  if (!row || row.active === 0) return null;
  return {
    id: row.id,
    first_name: row.first_name,
    last_name: row.last_name,
    email: row.email,
    roles: fromJson(row.roles),
    company:
      row.company_id === null
        ? null
        : {
            id: row.company_id,
            name: row.name ?? '',
            leads_enabled: row.leads_enabled === 1,
            quotes_enabled: row.quotes_enabled === 1,
            terms: termsFrom(row),
          },
    sessionId,
    impersonatorId: row.impersonator_id,
    kiosk: row.kiosk === 1,
  };
}

export async function findActor(services: Services, http: Context): Promise<Actor | null> {
  const id = sessionIdOf(services, http);
  return id ? actorOfSession(services, id) : null;
}

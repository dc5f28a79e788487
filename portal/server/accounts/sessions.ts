import type { Context } from 'hono';
import type { Selectable } from 'kysely';
import type { Actor } from '../core/actor.ts';
import { lookup } from '../core/db/lookup.ts';
import type { SessionTable } from '../core/db/schema.ts';
import { bit, fromJson } from '../core/db/values.ts';
import { readCookie, writeCookie } from '../core/http/cookies.ts';
import { newToken, sha256 } from '../core/secrets.ts';
import { DAY, HOUR, MINUTE, type Services, timestamp } from '../core/services.ts';
import { TERM_COLUMNS, termsFrom } from '../core/terms.ts';
import { describeDevice } from './device.ts';

const COOKIE = 'lamel_session';
/** A login that waits for its second step has its own cookie, so that giving up leaves the present one alone. */
const PENDING_COOKIE = 'lamel_login';

const PLAIN = { lifeMs: 12 * HOUR, idleMs: 4 * HOUR };
const REMEMBERED = { lifeMs: 30 * DAY, idleMs: 14 * DAY };
const PENDING_MS = 15 * MINUTE;
/** How stale `seen_at` may get, so that reading does not mean writing. */
const SEEN_MS = 5 * MINUTE;

export type StoredSession = Selectable<SessionTable>;

export interface NewSession {
  userId: number;
  remember?: boolean;
  stage?: SessionTable['stage'];
}

function idIn(services: Services, http: Context, cookie: string): string | null {
  const token = readCookie(http, services.config, cookie);
  return token ? sha256(token) : null;
}

export const sessionIdOf = (services: Services, http: Context): string | null => idIn(services, http, COOKIE);

async function remove(services: Services, http: Context, cookie: string): Promise<void> {
  const id = idIn(services, http, cookie);
  if (!id) return;
  await services.db.deleteFrom('sessions').where('id', '=', id).execute();
  writeCookie(http, services.config, cookie, '', 0);
}

/** Replaces the browser's session, always under a new token, and returns its id. */
export async function startSession(services: Services, http: Context, session: NewSession): Promise<string> {
  const { userId, remember = false, stage = 'active' } = session;
  const pending = stage !== 'active';
  const lifeMs = pending ? PENDING_MS : (remember ? REMEMBERED : PLAIN).lifeMs;
  const token = newToken();
  const id = sha256(token);
  await (pending ? remove(services, http, PENDING_COOKIE) : endSession(services, http));
  await services.db
    .insertInto('sessions')
    .values({
      id,
      user_id: userId,
      stage,
      remember: bit(remember),
      device: describeDevice(http.req.header('user-agent')),
      created_at: timestamp(services),
      expires_at: timestamp(services, lifeMs),
    })
    .execute();
  writeCookie(http, services.config, pending ? PENDING_COOKIE : COOKIE, token, remember ? lifeMs : undefined);
  return id;
}

/** Hands a session to another user under a new token. Its age and its end stay, so this is no fresh login. */
export async function switchUser(
  tx: Services,
  http: Context,
  sessionId: string,
  to: Pick<StoredSession, 'user_id' | 'impersonator_id'>,
): Promise<void> {
  const token = newToken();
  const session = await tx.db
    .updateTable('sessions')
    .set({ ...to, id: sha256(token) })
    .where('id', '=', sessionId)
    .returningAll()
    .executeTakeFirst();
  if (!session) return;
  const leftMs = Date.parse(session.expires_at) - tx.now().getTime();
  writeCookie(http, tx.config, COOKIE, token, session.remember ? leftMs : undefined);
}

export async function endSession(services: Services, http: Context): Promise<void> {
  await remove(services, http, COOKIE);
  await remove(services, http, PENDING_COOKIE);
}

/** Also those in which the user acts as someone else. */
export async function endSessionsOf(tx: Services, userId: number, except = ''): Promise<void> {
  await tx.db
    .deleteFrom('sessions')
    .where((eb) => eb.or([eb('user_id', '=', userId), eb('impersonator_id', '=', userId)]))
    .where('id', '<>', except)
    .execute();
}

type Times = Pick<StoredSession, 'created_at' | 'seen_at' | 'expires_at' | 'remember' | 'kiosk'>;

const idleMs = (services: Services, session: Times): number =>
  services.now().getTime() - Date.parse(session.seen_at ?? session.created_at);

/** A kiosk waits for customers all day, and shows nothing private. */
function isLive(services: Services, session: Times): boolean {
  const awake = session.kiosk === 1 || idleMs(services, session) < (session.remember ? REMEMBERED : PLAIN).idleMs;
  return awake && session.expires_at > timestamp(services);
}

export function readSession(services: Services, id: string | null): Promise<StoredSession | undefined> {
  return services.db
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', id ?? '')
    .executeTakeFirst();
}

export async function findPendingLogin(services: Services, http: Context): Promise<StoredSession | null> {
  const session = await readSession(services, idIn(services, http, PENDING_COOKIE));
  return session && session.stage !== 'active' && isLive(services, session) ? session : null;
}

/** The user's own logins, newest first. */
export async function liveSessionsOf(services: Services, userId: number): Promise<StoredSession[]> {
  const sessions = await services.db
    .selectFrom('sessions')
    .selectAll()
    .where('user_id', '=', userId)
    .where('stage', '=', 'active')
    .where('impersonator_id', 'is', null)
    .orderBy('created_at', 'desc')
    .execute();
  return sessions.filter((session) => isLive(services, session));
}

const actorRow = lookup((db, sessionId) =>
  db
    .selectFrom('sessions as s')
    .innerJoin('users as u', 'u.id', 's.user_id')
    .leftJoin('companies as c', 'c.id', 'u.company_id')
    .select(['s.impersonator_id', 's.kiosk', 's.remember', 's.created_at', 's.seen_at', 's.expires_at'])
    .select(['u.id', 'u.first_name', 'u.last_name', 'u.email', 'u.roles', 'u.company_id'])
    .select(['c.name', 'c.active', 'c.leads_enabled', 'c.quotes_enabled'])
    .select(TERM_COLUMNS)
    .where('s.id', '=', sessionId)
    .where('s.stage', '=', 'active')
    .where('u.active', '=', 1),
);

/** Reads roles and terms afresh for every request, so a change by the sales desk holds at once. */
export async function actorOfSession(services: Services, sessionId: string): Promise<Actor | null> {
  const row = await actorRow(services.db, sessionId);
  if (!row || row.active === 0 || !isLive(services, row)) return null;
  if (idleMs(services, row) > SEEN_MS) {
    await services.db
      .updateTable('sessions')
      .set({ seen_at: timestamp(services) })
      .where('id', '=', sessionId)
      .execute();
  }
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

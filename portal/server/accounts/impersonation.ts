import type { Context } from 'hono';
import { hasRole } from '../../../shared/api/access.ts';
import type { Actor } from '../core/actor.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { fromJson } from '../core/db/values.ts';
import { conflict } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { endSession, switchUser } from './sessions.ts';
import { texts } from './texts.ts';
import { readUser, recordOn } from './users.ts';

/** From here on every audit row of this browser names both the user and the Beheerder. */
export function impersonate(services: Services, http: Context, admin: Actor, userId: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    const user = await readUser(tx, userId);
    if (hasRole({ roles: fromJson(user.roles) }, 'Beheerder')) throw conflict(texts.notAnAdmin);
    if (!user.admitted) throw conflict(texts.inactive);
    await switchUser(tx, http, admin.sessionId, { user_id: user.id, impersonator_id: admin.id });
    await recordOn(tx, user, 'impersonation_started', admin);
  });
}

async function recordEnd(tx: Services, userId: number, adminId: number): Promise<void> {
  await recordOn(tx, await readUser(tx, userId), 'impersonation_ended', { id: adminId, impersonatorId: null });
}

/** Returns whom the Beheerder acted as; null when nobody did. */
export async function leaveImpersonation(services: Services, http: Context, actor: Actor): Promise<number | null> {
  const { impersonatorId } = actor;
  if (impersonatorId === null) return null;
  await inTransaction(services, async (tx) => {
    await switchUser(tx, http, actor.sessionId, { user_id: impersonatorId, impersonator_id: null });
    await recordEnd(tx, actor.id, impersonatorId);
  });
  return actor.id;
}

export function logOut(services: Services, http: Context, actor: Actor | null): Promise<void> {
  return inTransaction(services, async (tx) => {
    await endSession(tx, http);
    if (actor?.impersonatorId) await recordEnd(tx, actor.id, actor.impersonatorId);
  });
}

import type { Context } from 'hono';
import type { Actor } from '../../core/actor.ts';
import { HttpError, unauthenticated } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { requireSelf } from '../guards.ts';
import { findPendingLogin, type StoredSession } from '../sessions.ts';
import { texts } from '../texts.ts';
import { readUser, type StoredUser } from '../users.ts';

export interface TwoFactorCall {
  services: Services;
  http: Context;
  actor: Actor | null;
}

/** Whose 2FA a call is about: that of a login halfway, or else of the user who is logged in. */
export async function subjectOf(call: TwoFactorCall): Promise<{ user: StoredUser; pending: StoredSession | null }> {
  const { services, http, actor } = call;
  const pending = await findPendingLogin(services, http);
  const userId = pending?.user_id ?? actor?.id;
  if (!userId) throw new HttpError(401, texts.loginExpired);
  if (!pending && actor) requireSelf(actor);
  const user = await readUser(services, userId);
  if (!user.admitted) throw unauthenticated();
  return { user, pending };
}

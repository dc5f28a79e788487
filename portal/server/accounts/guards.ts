import { CONFIRM_LOGIN } from '../../../shared/api/access.ts';
import type { Actor } from '../core/actor.ts';
import { forbidden, HttpError } from '../core/http/errors.ts';
import { MINUTE, type Services, timestamp } from '../core/services.ts';
import { readSession } from './sessions.ts';
import { texts } from './texts.ts';

const RECENT_MS = 10 * MINUTE;

/** What secures an account is its user's alone, and not the sales desk's in their name. */
export function requireSelf(actor: Actor): void {
  if (actor.impersonatorId !== null) throw forbidden(texts.notWhileImpersonating);
}

/** For a change with which a passer-by at an open browser could take the account over. */
export async function requireRecentLogin(services: Services, actor: Actor): Promise<void> {
  requireSelf(actor);
  const session = await readSession(services, actor.sessionId);
  if (!session || session.created_at < timestamp(services, -RECENT_MS))
    throw new HttpError(CONFIRM_LOGIN, texts.confirmLogin);
}

import type { Login } from '../../../shared/api/accounts/account.ts';
import type { Actor } from '../core/actor.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { found } from '../core/http/errors.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { requireRecentLogin } from './guards.ts';
import { endSessionsOf, liveSessionsOf } from './sessions.ts';
import { readUser, recordOn } from './users.ts';

/** Names a session to the browser without giving its key in the database away. */
const handleOf = (sessionId: string): string => sha256(sessionId).slice(0, 24);

export async function listLogins(services: Services, actor: Actor): Promise<Login[]> {
  if (actor.impersonatorId !== null) return [];
  return (await liveSessionsOf(services, actor.id)).map(({ id, device, created_at, seen_at, kiosk }) => ({
    id: handleOf(id),
    device,
    created_at,
    seen_at: seen_at ?? created_at,
    current: id === actor.sessionId,
    kiosk: kiosk === 1,
  }));
}

export async function endLogins(services: Services, actor: Actor, handle?: string): Promise<void> {
  await requireRecentLogin(services, actor);
  await inTransaction(services, async (tx) => {
    if (handle) {
      const session = found((await liveSessionsOf(tx, actor.id)).find(({ id }) => handleOf(id) === handle));
      await tx.db.deleteFrom('sessions').where('id', '=', session.id).execute();
    } else await endSessionsOf(tx, actor.id, actor.sessionId);
    await recordOn(tx, await readUser(tx, actor.id), 'logins_ended');
  });
}

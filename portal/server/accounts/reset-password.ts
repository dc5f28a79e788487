import type { resetPassword as resetEndpoint } from '../../../shared/api/accounts/session.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { invalid } from '../core/http/errors.ts';
import type { Call } from '../core/http/route.ts';
import { clientAddress, throttle } from '../core/http/throttle.ts';
import { enqueue, type Task } from '../core/outbox/outbox.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { markBrowser } from './check-password.ts';
import { acceptPassword, storePassword } from './set-password.ts';
import { texts } from './texts.ts';
import { findToken, liveTokens, mailLink, spendToken } from './tokens.ts';
import { clearCodeAttempts } from './two-factor/verify.ts';
import { findUser, recordOn, type StoredUser } from './users.ts';

const REQUESTS = { limit: 20, windowMs: HOUR };
/** Past this no more mail goes out. The links that did still work, so a flood locks nobody out. */
const MAX_LIVE_LINKS = 3;

/** Looks the address up after the answer has gone, so that its time tells nothing. */
export const resetMailTask: Task<{ email: string }> = {
  kind: 'password-reset',
  run: (services, { email }) =>
    inTransaction(services, async (tx) => {
      const user = await findUser(tx, { email });
      if (!user?.admitted || !(user.password_hash || user.invited_at)) return;
      if ((await liveTokens(tx, user.id, 'reset')).length < MAX_LIVE_LINKS) await mailLink(tx, user, 'reset');
    }),
};

type Link = NonNullable<Awaited<ReturnType<typeof findToken>>>;

export async function openResetLink(services: Services, token: string): Promise<{ link: Link; user: StoredUser }> {
  const link = await findToken(services, token, ['reset', 'invitation']);
  const user = link && (await findUser(services, { id: link.user_id }));
  if (!link || !user?.admitted || user.email !== link.email) throw invalid('token', texts.deadLink);
  return { link, user };
}

/** Logs nobody in: the login that follows asks for the 2FA code as ever. */
export async function resetPassword(call: Call<typeof resetEndpoint>): Promise<OutputOf<typeof resetEndpoint>> {
  const { services, http, input } = call;
  if (!input.token) {
    await throttle(services, `reset ${clientAddress(http, services.config)}`, REQUESTS);
    await enqueue(services, resetMailTask, { email: input.email });
    return { message: texts.resetMailed };
  }
  const { link, user } = await openResetLink(services, input.token);
  if (user.email !== input.email) throw invalid('token', texts.deadLink);
  const hash = await acceptPassword(user, input.password ?? '', input.password_confirmation ?? '');
  await inTransaction(services, async (tx) => {
    await lock(tx, `user ${user.id}`);
    if (!(await spendToken(tx, link))) throw invalid('token', texts.deadLink);
    await storePassword(tx, user, hash);
    const email_verified_at = user.email_verified_at ?? timestamp(tx);
    await tx.db.updateTable('users').set({ email_verified_at }).where('id', '=', user.id).execute();
    await clearCodeAttempts(tx, user.id);
    await recordOn(tx, user, user.password_hash ? 'password_reset' : 'joined');
  });
  markBrowser(services, http, user.email);
  return { message: texts.passwordSet };
}

import type { changePassword as changeEndpoint } from '../../../shared/api/accounts/account.ts';
import { fullName } from '../../../shared/text/names.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { invalid } from '../core/http/errors.ts';
import type { Call } from '../core/http/route.ts';
import type { Services } from '../core/services.ts';
import { checkPassword } from './check-password.ts';
import { requireSelf } from './guards.ts';
import { mailUser } from './mails.ts';
import { weaknessOf } from './password-rules.ts';
import { hashPassword } from './passwords.ts';
import { endSessionsOf, switchUser } from './sessions.ts';
import { texts } from './texts.ts';
import { voidTokens } from './tokens.ts';
import { recordOn, type StoredUser } from './users.ts';

/** The hash of a new password that passes the rules. Slow, so call it before the transaction. */
export async function acceptPassword(user: StoredUser, password: string, confirmation: string): Promise<string> {
  const weakness = await weaknessOf(password, [user.email, fullName(user), user.company_name ?? '']);
  if (weakness) throw invalid('password', weakness.nl);
  if (password !== confirmation) throw invalid('password_confirmation', texts.notRepeated);
  return hashPassword(password);
}

/** Whatever the old password opened is closed: logins, mailed links and remembered devices. 2FA stays. */
export async function storePassword(tx: Services, user: StoredUser, hash: string, keptSession?: string): Promise<void> {
  await tx.db.updateTable('users').set({ password_hash: hash }).where('id', '=', user.id).execute();
  await endSessionsOf(tx, user.id, keptSession);
  await voidTokens(tx, user.id);
  if (user.password_hash) await mailUser(tx, user, 'passwordChanged');
}

export async function changePassword({ services, http, actor, input }: Call<typeof changeEndpoint>): Promise<void> {
  requireSelf(actor);
  const wrong = invalid('current_password', texts.wrongPassword);
  const user = await checkPassword(services, http, actor.email, input.current_password, wrong);
  if (input.password === input.current_password) throw invalid('password', texts.samePassword);
  const hash = await acceptPassword(user, input.password, input.password_confirmation);
  await inTransaction(services, async (tx) => {
    await storePassword(tx, user, hash, actor.sessionId);
    // A new token, since a copy of this very cookie may be the reason for the change.
    await switchUser(tx, http, actor.sessionId, { user_id: user.id, impersonator_id: null });
    await recordOn(tx, user, 'password_changed');
  });
}

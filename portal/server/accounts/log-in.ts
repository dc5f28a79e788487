import type { Context } from 'hono';
import type { logIn as logInEndpoint } from '../../../shared/api/accounts/session.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { toSessionUser } from '../core/actor.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { invalid } from '../core/http/errors.ts';
import type { Call } from '../core/http/route.ts';
import { type Services, timestamp } from '../core/services.ts';
import { checkPassword, markBrowser } from './check-password.ts';
import { actorOfSession, readSession, sessionIdOf, startSession } from './sessions.ts';
import { texts } from './texts.ts';
import { isRememberedDevice } from './two-factor/devices.ts';
import { hasTwoFactor, mustUseTwoFactor } from './two-factor/state.ts';
import { recordOn, type StoredUser } from './users.ts';

/** The last step of every login. Returns the session's id. */
export async function admitUser(tx: Services, http: Context, user: StoredUser, remember: boolean): Promise<string> {
  await tx.db
    .updateTable('users')
    .set({ last_login_at: timestamp(tx) })
    .where('id', '=', user.id)
    .execute();
  await recordOn(tx, user, 'logged_in');
  markBrowser(tx, http, user.email);
  return startSession(tx, http, { userId: user.id, remember });
}

export async function logIn(call: Call<typeof logInEndpoint>): Promise<OutputOf<typeof logInEndpoint>> {
  const { services, http, input } = call;
  const user = await checkPassword(services, http, input.email, input.password);
  return inTransaction(services, async (tx) => {
    // Writing the row waits for a reset that runs beside this login, and then finds another hash.
    const unchanged = await tx.db
      .updateTable('users')
      .set({ password_hash: user.password_hash })
      .where('id', '=', user.id)
      .where('password_hash', '=', user.password_hash)
      .executeTakeFirst();
    if (!unchanged.numUpdatedRows) throw invalid('password', texts.wrongLogin);

    // Confirming a login does not ask whether to stay logged in.
    const present = await readSession(tx, sessionIdOf(tx, http));
    const remember = input.remember_me ?? (present?.user_id === user.id && present.remember === 1);
    const secured = await hasTwoFactor(tx, user.id);
    const requires_two_factor = secured && !(await isRememberedDevice(tx, http, user.id));
    const requires_two_factor_setup = !secured && (await mustUseTwoFactor(tx, user));
    const steps = { requires_two_factor, requires_two_factor_setup };
    if (requires_two_factor || requires_two_factor_setup) {
      await startSession(tx, http, { userId: user.id, remember, stage: secured ? 'two_factor' : 'two_factor_setup' });
      return { user: null, ...steps };
    }
    const actor = await actorOfSession(tx, await admitUser(tx, http, user, remember));
    return { user: actor && toSessionUser(actor), ...steps };
  });
}

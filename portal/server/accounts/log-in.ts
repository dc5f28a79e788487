import type { OutputOf } from '../../../shared/api/endpoint.ts';
import type { logIn as logInEndpoint } from '../../../shared/api/session.ts';
import { invalid } from '../http/errors.ts';
import type { Call } from '../http/route.ts';
import { clearThrottle, clientAddress, throttle } from '../http/throttle.ts';
import { MINUTE } from '../services.ts';
import { toSessionUser } from './actor.ts';
import { isPassword } from './passwords.ts';
import { actorOfSession, startSession } from './sessions.ts';

const WRONG = 'Dit e-mailadres en wachtwoord horen niet bij elkaar.';

export async function logIn({
  services,
  http,
  input,
}: Call<typeof logInEndpoint>): Promise<OutputOf<typeof logInEndpoint>> {
  // Counted per address and account together, so that nobody can lock someone else out.
  const attempts = `login ${clientAddress(http, services.config)} ${input.email}`;
  await throttle(services, attempts, { limit: 10, windowMs: 15 * MINUTE });
  const user = await services.db
    .selectFrom('users')
    .select(['id', 'password_hash'])
    .where('email', '=', input.email)
    .executeTakeFirst();
  if (!(await isPassword(user?.password_hash, input.password)) || !user) throw invalid('email', WRONG);
  const actor = await actorOfSession(
    services,
    await startSession(services, http, { userId: user.id, remember: input.remember_me }),
  );
  if (!actor) throw invalid('email', WRONG);
  await clearThrottle(services, attempts);
  return { user: toSessionUser(actor), requires_two_factor: false, requires_two_factor_setup: false };
}

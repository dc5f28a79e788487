import type { verifyTwoFactor } from '../../../../shared/api/accounts/session.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { conflict, HttpError, invalid } from '../../core/http/errors.ts';
import type { Call } from '../../core/http/route.ts';
import { clearThrottle, throttle } from '../../core/http/throttle.ts';
import { decrypt } from '../../core/secrets.ts';
import { DAY, MINUTE, type Services, timestamp } from '../../core/services.ts';
import { admitUser } from '../log-in.ts';
import { mailUser } from '../mails.ts';
import { endSessionsOf, readSession } from '../sessions.ts';
import { texts } from '../texts.ts';
import { recordOn } from '../users.ts';
import { rememberDevice } from './devices.ts';
import { replaceRecoveryCodes, spendRecoveryCode } from './recovery-codes.ts';
import { type Factor, findFactor } from './state.ts';
import { subjectOf } from './subject.ts';
import { stepOfCode } from './totp.ts';

/** Per account, since only who knows its password gets this far; a reset of the password clears them. */
const ATTEMPTS = [
  { limit: 5, windowMs: 5 * MINUTE },
  { limit: 30, windowMs: DAY },
];
/** Too long to guess, and the way in for a user whose attempts above are spent. */
const RECOVERY_ATTEMPTS = { limit: 20, windowMs: 5 * MINUTE };

const attemptsKey = (userId: number, windowMs: number): string => `2fa ${userId} ${windowMs}`;

export async function clearCodeAttempts(services: Services, userId: number): Promise<void> {
  for (const { windowMs } of ATTEMPTS) await clearThrottle(services, attemptsKey(userId, windowMs));
}

/** The conditional update lets a code through once, also when it comes twice at the same moment. */
async function spendCode(tx: Services, factor: Factor, code: string): Promise<boolean> {
  const step = stepOfCode(decrypt(tx.secret, factor.secret), code, tx.now());
  if (step === null) return false;
  const { numUpdatedRows } = await tx.db
    .updateTable('two_factor')
    .set({ last_step: step, confirmed_at: factor.confirmed_at ?? timestamp(tx) })
    .where('user_id', '=', factor.user_id)
    .where('secret', '=', factor.secret)
    .where('last_step', '<', step)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** `told` is a date, or a Unix time in seconds or milliseconds. */
function isClockOff(services: Services, told: unknown): boolean {
  const ms = typeof told === 'string' ? Date.parse(told) : typeof told === 'number' ? told : Number.NaN;
  return Math.abs((ms < 1e11 ? ms * 1000 : ms) - services.now().getTime()) > MINUTE;
}

export async function verifyCode(call: Call<typeof verifyTwoFactor>): Promise<OutputOf<typeof verifyTwoFactor>> {
  const { services, http, actor, input } = call;
  const { user, pending } = await subjectOf(call);
  const recovering = input.using_recovery_code === true;
  if (recovering) await throttle(services, `recovery ${user.id}`, RECOVERY_ATTEMPTS);
  else for (const rate of ATTEMPTS) await throttle(services, attemptsKey(user.id, rate.windowMs), rate);

  return inTransaction(services, async (tx) => {
    await lock(tx, `user ${user.id}`);
    if (pending && !(await readSession(tx, pending.id))) throw new HttpError(401, texts.loginExpired);
    const factor = await findFactor(tx, user.id);
    if (!factor) throw conflict(texts.twoFactorOff);
    if (!(await (recovering ? spendRecoveryCode(tx, user.id, input.code) : spendCode(tx, factor, input.code)))) {
      tx.log.info({ user: user.id }, '2FA code refused');
      throw invalid('code', !recovering && isClockOff(tx, input.client_time) ? texts.wrongClock : texts.wrongCode);
    }
    await clearCodeAttempts(tx, user.id);
    const justConfirmed = factor.confirmed_at === null;
    if (justConfirmed) await endSessionsOf(tx, user.id, pending?.id ?? actor?.sessionId);
    if (justConfirmed || recovering) {
      await recordOn(tx, user, recovering ? 'recovery_code_used' : 'two_factor_enabled');
      await mailUser(tx, user, recovering ? 'recoveryCodeUsed' : 'twoFactorOn');
    }
    const recoveryCodes = justConfirmed ? await replaceRecoveryCodes(tx, user.id) : [];
    if (input.remember_device) await rememberDevice(tx, http, user);
    if (pending) await admitUser(tx, http, user, pending.remember === 1);
    return { justConfirmed, recoveryCodes };
  });
}

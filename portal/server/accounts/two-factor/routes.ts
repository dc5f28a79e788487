import * as api from '../../../../shared/api/accounts/account.ts';
import { getTwoFactorSetup, verifyTwoFactor } from '../../../../shared/api/accounts/session.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import type { AuditVerb } from '../../../../shared/audit/actions.ts';
import type { Actor } from '../../core/actor.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { conflict } from '../../core/http/errors.ts';
import { type Route, route } from '../../core/http/route.ts';
import type { Services } from '../../core/services.ts';
import { requireRecentLogin, requireSelf } from '../guards.ts';
import { mailUser } from '../mails.ts';
import { texts } from '../texts.ts';
import { liveTokens, voidTokens } from '../tokens.ts';
import { readUser, recordOn, type StoredUser } from '../users.ts';
import { isRememberedDevice } from './devices.ts';
import { recoveryCodesLeft, replaceRecoveryCodes } from './recovery-codes.ts';
import { startSetup } from './set-up.ts';
import { hasTwoFactor, mustUseTwoFactor, removeTwoFactor } from './state.ts';
import { verifyCode } from './verify.ts';

/** A change to a 2FA that is on, by its own user, after a recent login. */
async function changeFactor<T>(
  services: Services,
  actor: Actor,
  what: AuditVerb<'user'>,
  work: (tx: Services, user: StoredUser) => Promise<T>,
): Promise<T> {
  await requireRecentLogin(services, actor);
  return inTransaction(services, async (tx) => {
    await lock(tx, `user ${actor.id}`);
    if (!(await hasTwoFactor(tx, actor.id))) throw conflict(texts.twoFactorOff);
    const user = await readUser(tx, actor.id);
    await recordOn(tx, user, what);
    return work(tx, user);
  });
}

export const twoFactorRoutes: Route[] = [
  route(getTwoFactorSetup, startSetup),
  route(verifyTwoFactor, verifyCode),
  route(api.getTwoFactorStatus, async ({ services, actor, http }) => {
    const confirmed = await hasTwoFactor(services, actor.id);
    return {
      enabled: confirmed,
      confirmed,
      remembered: await isRememberedDevice(services, http, actor.id),
      required: await mustUseTwoFactor(services, await readUser(services, actor.id)),
      recovery_codes_left: await recoveryCodesLeft(services, actor.id),
      remembered_devices: (await liveTokens(services, actor.id, 'device')).length,
    };
  }),
  ...[api.disableTwoFactor, api.disableTwoFactorByDelete].map((endpoint) =>
    route(endpoint, ({ services, actor }) =>
      changeFactor(services, actor, 'two_factor_disabled', async (tx, user) => {
        if (await mustUseTwoFactor(tx, user)) throw conflict(texts.twoFactorRequired);
        await removeTwoFactor(tx, user.id);
        await mailUser(tx, user, 'twoFactorOff');
        return SUCCESS;
      }),
    ),
  ),
  route(api.renewRecoveryCodes, ({ services, actor }) =>
    changeFactor(services, actor, 'recovery_codes_renewed', async (tx) => ({
      recoveryCodes: await replaceRecoveryCodes(tx, actor.id),
    })),
  ),
  route(api.forgetDevices, async ({ services, actor }) => {
    requireSelf(actor);
    await voidTokens(services, actor.id, 'device');
    return SUCCESS;
  }),
];

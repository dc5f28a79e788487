import { hasRole } from '../../../../shared/api/access.ts';
import * as api from '../../../../shared/api/accounts/users.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import type { Actor } from '../../core/actor.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { bit, fromJson, toJson } from '../../core/db/values.ts';
import { mergeEdit } from '../../core/http/edit.ts';
import { conflict, forbidden, invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { changeUser } from '../details.ts';
import { mailVerification, moveAddress } from '../email.ts';
import { mailUser } from '../mails.ts';
import { endSessionsOf } from '../sessions.ts';
import { texts } from '../texts.ts';
import { voidTokens } from '../tokens.ts';
import { hasTwoFactor, removeTwoFactor } from '../two-factor/state.ts';
import { clearCodeAttempts } from '../two-factor/verify.ts';
import { readUser, recordOn, type StoredUser } from '../users.ts';
import { companyFor, mailUserLink } from './invite.ts';

/** Beheerders take turns, and cannot remove themselves: so two cannot remove each other, and one always remains. */
export function manageUser(
  { services, actor, input }: { services: Services; actor: Actor; input: { id: number } },
  work: (tx: Services, admin: Actor, user: StoredUser) => Promise<void>,
): Promise<typeof SUCCESS> {
  return inTransaction(services, async (tx) => {
    await lock(tx, 'admins');
    const self = await readUser(tx, actor.id);
    if (!self.admitted || !hasRole({ roles: fromJson(self.roles) }, 'Beheerder')) throw forbidden();
    await lock(tx, `user ${input.id}`);
    await work(tx, actor, await readUser(tx, input.id));
    return SUCCESS;
  });
}

async function changeAddress(tx: Services, admin: Actor, user: StoredUser, email: string): Promise<void> {
  if (user.id === admin.id) throw invalid('email', texts.ownEmail);
  await moveAddress(tx, user, email);
  await recordOn(tx, user, 'email_changed', admin);
  if (user.admitted && user.password_hash) await mailVerification(tx, user, email);
  else if (user.admitted && user.invited_at) await mailUserLink(tx, admin, user.id);
}

export async function updateUser(
  tx: Services,
  admin: Actor,
  user: StoredUser,
  given: InputOf<typeof api.updateUser>,
): Promise<void> {
  const stored = { ...user, roles: fromJson(user.roles), two_factor_required: user.two_factor_required === 1 };
  const input = mergeEdit(api.updateUser.input, given, stored);
  const { first_name, last_name, phone_number, email, two_factor_required: required } = input;
  const company_id = await companyFor(tx, input);
  const isAdmin = hasRole(input, 'Beheerder');
  if (user.id === admin.id && !isAdmin) throw invalid('roles', texts.notYourself);
  await changeUser(tx, admin, user, {
    first_name,
    last_name,
    phone_number,
    company_id,
    roles: toJson([...new Set(input.roles)]),
    two_factor_required: required === undefined ? undefined : bit(required),
  });
  const changed = await readUser(tx, user.id);
  if (user.id === admin.id && !changed.admitted) throw invalid('company_id', texts.inactive);
  if (email !== user.email) await changeAddress(tx, admin, changed, email);
  if (!hasRole(input, 'Montagepartner'))
    await tx.db.deleteFrom('assembly_partners').where('user_id', '=', user.id).execute();
  // A new Beheerder logs in under a Beheerder's rules, and a former one must not go on as someone else.
  const wasAdmin = hasRole({ roles: fromJson(user.roles) }, 'Beheerder');
  if (wasAdmin !== isAdmin || company_id !== user.company_id) await endSessionsOf(tx, user.id, admin.sessionId);
}

export async function setActive(tx: Services, admin: Actor, user: StoredUser, active: boolean): Promise<void> {
  if (user.id === admin.id) throw conflict(texts.notYourself);
  if (user.active === bit(active)) return;
  await tx.db
    .updateTable('users')
    .set({ active: bit(active) })
    .where('id', '=', user.id)
    .execute();
  await endSessionsOf(tx, user.id);
  await voidTokens(tx, user.id);
  await recordOn(tx, user, active ? 'activated' : 'deactivated', admin);
}

export async function resetTwoFactor(tx: Services, admin: Actor, user: StoredUser): Promise<void> {
  if (user.id === admin.id) throw conflict(texts.notYourself);
  if (!(await hasTwoFactor(tx, user.id))) throw conflict(texts.twoFactorOff);
  await removeTwoFactor(tx, user.id);
  await clearCodeAttempts(tx, user.id);
  await endSessionsOf(tx, user.id);
  await recordOn(tx, user, 'two_factor_reset', admin);
  await mailUser(tx, user, 'twoFactorReset');
}

export async function logUserOut(tx: Services, admin: Actor, user: StoredUser): Promise<void> {
  await endSessionsOf(tx, user.id, admin.sessionId);
  await recordOn(tx, user, 'logins_ended', admin);
}

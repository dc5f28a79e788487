import * as dealers from '../../../../shared/api/accounts/dealers.ts';
import * as users from '../../../../shared/api/accounts/users.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import { getInvitationProgress } from '../../../../shared/api/progress.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { mergeEdit } from '../../core/http/edit.ts';
import { once } from '../../core/http/once.ts';
import { type Route, route } from '../../core/http/route.ts';
import { record } from '../../core/record.ts';
import { writeSettings } from '../../core/settings.ts';
import { impersonate } from '../impersonation.ts';
import { POLICY_SETTING, readPolicy } from '../two-factor/state.ts';
import { inviteUser, mailUserLink } from './invite.ts';
import { invitationProgress, inviteWaiting } from './invite-waiting.ts';
import { createDealer, updateDealer } from './manage-dealer.ts';
import { logUserOut, manageUser, resetTwoFactor, setActive, updateUser } from './manage-user.ts';
import { describeDealer, listDealers } from './read-dealers.ts';
import { describeUser, listUsers } from './read-users.ts';

export const adminRoutes: Route[] = [
  route(dealers.listDealers, ({ services, input }) => listDealers(services, input)),
  route(dealers.listDealerNames, ({ services }) =>
    services.db.selectFrom('companies').select(['id', 'name', 'place']).orderBy('search').execute(),
  ),
  route(dealers.getDealer, ({ services, input }) => describeDealer(services, input.id)),
  route(dealers.createDealer, (call) => once(call, (tx) => createDealer(tx, call.actor, call.input))),
  route(dealers.updateDealer, async ({ services, actor, input }) => {
    await updateDealer(services, actor, input);
    return describeDealer(services, input.id);
  }),

  route(users.listUsers, ({ services, input }) => listUsers(services, input)),
  route(users.getUser, ({ services, input }) => describeUser(services, input.id)),
  route(users.inviteUser, (call) => once(call, (tx) => inviteUser(tx, call.actor, call.input))),
  route(users.inviteWaitingUsers, async ({ services, actor }) => ({ count: await inviteWaiting(services, actor) })),
  route(getInvitationProgress, ({ services }) => invitationProgress(services)),
  route(users.mailUserLink, ({ services, actor, input }) =>
    inTransaction(services, (tx) => mailUserLink(tx, actor, input.id)),
  ),
  route(users.updateUser, (call) => manageUser(call, (tx, admin, user) => updateUser(tx, admin, user, call.input))),
  route(users.setUserActive, (call) =>
    manageUser(call, (tx, admin, user) => setActive(tx, admin, user, call.input.active)),
  ),
  route(users.resetUserTwoFactor, (call) => manageUser(call, resetTwoFactor)),
  route(users.logUserOut, (call) => manageUser(call, logUserOut)),
  route(users.impersonate, async ({ services, http, actor, input }) => {
    await impersonate(services, http, actor, input.id);
    return SUCCESS;
  }),

  route(users.getTwoFactorPolicy, async ({ services }) => ({ policy: await readPolicy(services) })),
  route(users.setTwoFactorPolicy, ({ services, actor, endpoint, input: given }) =>
    inTransaction(services, async (tx) => {
      await lock(tx, POLICY_SETTING);
      const input = mergeEdit(endpoint.input, given, { policy: await readPolicy(tx) });
      await writeSettings(tx, { [POLICY_SETTING]: input.policy });
      await record(tx, actor, { action: 'settings.two_factor_policy_changed', details: input });
      return input;
    }),
  ),
];

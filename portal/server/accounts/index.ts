import * as account from '../../../shared/api/accounts/account.ts';
import * as api from '../../../shared/api/accounts/session.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import { toSessionUser } from '../core/actor.ts';
import type { ServerArea } from '../core/area.ts';
import { isCrossOrigin, issueCsrfToken } from '../core/http/csrf.ts';
import { forbidden } from '../core/http/errors.ts';
import { type Route, route } from '../core/http/route.ts';
import { invitationsTask } from './admin/invite-waiting.ts';
import { adminRoutes } from './admin/routes.ts';
import { readDetails, updateDetails } from './details.ts';
import { resendVerification, verifyEmail } from './email.ts';
import { requireSelf } from './guards.ts';
import { leaveImpersonation, logOut } from './impersonation.ts';
import { logIn } from './log-in.ts';
import { endLogins, listLogins } from './logins.ts';
import { openResetLink, resetMailTask, resetPassword } from './reset-password.ts';
import { changePassword } from './set-password.ts';
import { texts } from './texts.ts';
import { voidTokens } from './tokens.ts';
import { twoFactorRoutes } from './two-factor/routes.ts';

const sessionRoutes: Route[] = [
  route(api.getCsrfCookie, ({ http, services }) => {
    issueCsrfToken(http, services.config);
    return http.body(null, 204);
  }),
  route(api.logIn, logIn),
  route(api.getAuthentication, ({ actor, services }) => ({
    authenticated: actor !== null,
    impersonating: actor?.impersonatorId != null,
    kiosk: actor?.kiosk ?? false,
    demo: services.config.demo,
    user: actor && toSessionUser(actor),
  })),
  ...[api.logOut, api.logOutByLink].map((endpoint) =>
    route(endpoint, async ({ services, http, actor }) => {
      if (isCrossOrigin(http)) throw forbidden(texts.onlyFromPortal);
      await logOut(services, http, actor);
      return SUCCESS;
    }),
  ),
  route(api.resetPassword, resetPassword),
  route(api.checkResetLink, async ({ services, input }) => {
    const { email, first_name } = (await openResetLink(services, input.token)).user;
    return { email, first_name };
  }),
  route(api.verifyEmail, ({ services, input }) => verifyEmail(services, input.token)),
  route(api.leaveImpersonation, async ({ services, http, actor }) => ({
    user_id: await leaveImpersonation(services, http, actor),
  })),
];

const ownRoutes: Route[] = [
  route(account.getDetails, ({ services, actor }) => readDetails(services, actor)),
  route(account.updateDetails, async ({ services, actor, input }) => {
    await updateDetails(services, actor, input);
    return readDetails(services, actor);
  }),
  route(account.resendVerification, ({ services, actor }) =>
    resendVerification(services, actor.id).then(() => SUCCESS),
  ),
  route(account.cancelEmailChange, async ({ services, actor }) => {
    requireSelf(actor);
    await voidTokens(services, actor.id, 'verification');
    return SUCCESS;
  }),
  route(account.changePassword, (call) => changePassword(call).then(() => SUCCESS)),
  route(account.listLogins, ({ services, actor }) => listLogins(services, actor)),
  route(account.endLogins, ({ services, actor, input }) => endLogins(services, actor, input.id).then(() => SUCCESS)),
];

export const accounts: ServerArea = {
  routes: [...sessionRoutes, ...ownRoutes, ...twoFactorRoutes, ...adminRoutes],
  tasks: [resetMailTask, invitationsTask],
};

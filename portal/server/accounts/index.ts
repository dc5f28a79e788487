import { SUCCESS } from '../../../shared/api/fields.ts';
import * as api from '../../../shared/api/session.ts';
import type { ServerArea } from '../area.ts';
import { isCrossOrigin, issueCsrfToken } from '../http/csrf.ts';
import { forbidden } from '../http/errors.ts';
import { route } from '../http/route.ts';
import { toSessionUser } from './actor.ts';
import { logIn } from './log-in.ts';
import { endSession } from './sessions.ts';

export const accounts: ServerArea = {
  routes: [
    route(api.getCsrfCookie, ({ http, services }) => {
      issueCsrfToken(http, services.config);
      return http.body(null, 204);
    }),
    route(api.logIn, logIn),
    route(api.getAuthentication, ({ actor }) => ({
      authenticated: actor !== null,
      impersonating: actor?.impersonatorId != null,
      kiosk: actor?.kiosk ?? false,
      user: actor && toSessionUser(actor),
    })),
    ...[api.logOut, api.logOutByLink].map((endpoint) =>
      route(endpoint, async ({ services, http }) => {
        if (isCrossOrigin(http)) throw forbidden('Uitloggen kan alleen vanuit het portaal.');
        await endSession(services, http);
        return SUCCESS;
      }),
    ),
    route(api.getUserRoles, ({ actor }) => actor.roles),
  ],
};

import * as api from '../../../shared/api/customers/undelivered.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import type { ServerArea } from '../core/area.ts';
import { route } from '../core/http/route.ts';
import { hide, listUndelivered, resend } from './undelivered.ts';

export const customers: ServerArea = {
  routes: [
    route(api.listUndeliveredMails, ({ services, actor, input }) => listUndelivered(services, actor, input.page_path)),
    route(api.resendMail, ({ services, actor, input }) =>
      resend(services, actor, input.id, input.to).then(() => SUCCESS),
    ),
    route(api.hideUndeliveredMail, ({ services, actor, input }) => hide(services, actor, input.id).then(() => SUCCESS)),
  ],
};

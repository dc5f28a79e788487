import { SUCCESS } from '../../../../shared/api/fields.ts';
import * as api from '../../../../shared/api/office/oversight.ts';
import type { ServerArea } from '../../core/area.ts';
import { route } from '../../core/http/route.ts';
import { dismissMail, listFailedMails, retryMails } from './failed-mails.ts';
import { readTurnover } from './turnover.ts';
import { readWorkload } from './workload.ts';

/** The start page of the back office. */
export const overview: ServerArea = {
  routes: [
    route(api.getWorkload, ({ services }) => readWorkload(services)),
    route(api.getTurnover, ({ services, input }) => readTurnover(services, input.year)),
    route(api.listFailedMails, ({ services, input }) => listFailedMails(services, input)),
    route(api.retryMails, ({ services, actor, input }) => retryMails(services, actor, input.ids)),
    route(api.dismissMail, async ({ services, actor, input }) => {
      await dismissMail(services, actor, input.id);
      return SUCCESS;
    }),
  ],
};

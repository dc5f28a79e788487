import * as api from '../../../../shared/api/content/first-steps.ts';
import { getMailSetup, sendTestMail } from '../../../../shared/api/content/test-mail.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import { whenUserMoves } from '../../accounts/users.ts';
import type { ServerArea } from '../../core/area.ts';
import { route } from '../../core/http/route.ts';
import { unusedLinks } from '../unused.ts';
import { closeGuide, readGuide, reopenGuide } from './guides.ts';
import { mailSetup, testMail } from './test-mail.ts';

export const firstSteps: ServerArea = {
  on: whenUserMoves((tx, id) => reopenGuide(tx, id, 'dealer')),
  routes: [
    route(api.listFirstSteps, ({ services, actor, input }) => readGuide(services, actor, input.guide, input.all)),
    route(api.closeFirstSteps, async ({ services, actor, input }) => {
      await closeGuide(services, actor, input.guide);
      return SUCCESS;
    }),
    route(api.reopenFirstSteps, async ({ services, actor, input }) => {
      await reopenGuide(services, actor.id, input.guide);
      return SUCCESS;
    }),
    route(api.listUnused, ({ services, actor }) => unusedLinks(services, actor)),
    route(getMailSetup, ({ services }) => mailSetup(services.config)),
    route(sendTestMail, ({ services, actor, input }) => testMail(services, actor, input.to)),
  ],
};

import { getAttempt, getHealth, getReadiness } from '../../../../shared/api/system.ts';
import type { ServerArea } from '../../core/area.ts';
import { earlierAnswer } from '../../core/http/once.ts';
import { route } from '../../core/http/route.ts';
import { cleanUp } from './clean-up.ts';
import { readiness } from './readiness.ts';
import { keepWidgetParts } from './widget-parts.ts';

export const system: ServerArea = {
  routines: [cleanUp, keepWidgetParts],
  routes: [
    route(getAttempt, async ({ services, actor, input }) => {
      const earlier = await earlierAnswer(services, actor.id, input.key);
      return { arrived: earlier !== null, answer: earlier?.answer ?? null };
    }),
    route(getHealth, () => ({ status: 'ok' })),
    route(getReadiness, ({ services }) => readiness(services)),
  ],
};

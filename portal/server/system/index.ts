import { getHealth } from '../../../shared/api/system.ts';
import type { ServerArea } from '../area.ts';
import { route } from '../http/route.ts';

export const system: ServerArea = {
  routes: [route(getHealth, () => ({ status: 'ok' }))],
};

import { getMenu } from '../../../shared/api/menu.ts';
import { getSettings } from '../../../shared/api/settings.ts';
import type { ServerArea } from '../area.ts';
import { route } from '../http/route.ts';
import { menuFor } from './menu.ts';
import { publicSettings } from './settings.ts';

export const content: ServerArea = {
  routes: [
    route(getMenu, ({ services, actor }) => menuFor(services, actor)),
    route(getSettings, ({ services }) => publicSettings(services)),
  ],
};

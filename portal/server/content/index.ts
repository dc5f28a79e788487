import * as home from '../../../shared/api/content/home.ts';
import { listManuals } from '../../../shared/api/content/manuals.ts';
import { getMenu, getMenuInUse } from '../../../shared/api/content/menu.ts';
import { getPage } from '../../../shared/api/content/pages.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import { getSettings } from '../../../shared/api/settings.ts';
import { whenUserMoves } from '../accounts/users.ts';
import type { ServerArea } from '../core/area.ts';
import { listPage } from '../core/db/list.ts';
import { found } from '../core/http/errors.ts';
import { route } from '../core/http/route.ts';
import { HOUR } from '../core/services.ts';
import { publicSettings } from '../core/settings.ts';
import { ANNOUNCEMENT_LIST, shownAnnouncements, toAnnouncement } from './announcements.ts';
import { readManuals } from './manuals.ts';
import { menuFor } from './menu.ts';
import { dismiss, readNotifications, setViewed } from './notifications.ts';
import { menuAround, pagesFor, toContentPage } from './pages.ts';
import { mayRead, removeUnusedPictures } from './pictures.ts';
import { staffRoutes } from './staff-routes.ts';
import { unusedLinks } from './unused.ts';

export const content: ServerArea = {
  on: whenUserMoves(({ db }, id) => db.deleteFrom('notifications').where('user_id', '=', id).execute()),
  files: { manual: mayRead, picture: mayRead, brand: () => true },
  routines: [{ name: 'remove unused pictures', everyMs: 6 * HOUR, run: removeUnusedPictures }],
  routes: [
    route(getMenu, ({ services, actor }) => menuFor(services, actor)),
    route(getMenuInUse, async ({ services, actor }) => menuFor(services, actor, await unusedLinks(services, actor))),
    route(getSettings, ({ services }) => publicSettings(services)),

    route(home.listNotifications, ({ services, actor }) => readNotifications(services, actor)),
    route(home.updateNotification, async ({ services, actor, input }) => {
      const viewed = Boolean(input.viewed);
      await setViewed(services, actor, input.id, viewed);
      return { viewed };
    }),
    route(home.dismissNotifications, async ({ services, actor, input }) => {
      await dismiss(services, actor, '<=', input.up_to);
      return SUCCESS;
    }),
    route(home.listAnnouncements, ({ services, input }) => {
      const { per_page = 4 } = input;
      return listPage(shownAnnouncements(services), { ...input, per_page }, ANNOUNCEMENT_LIST, toAnnouncement);
    }),
    route(home.getAnnouncement, async ({ services, input }) =>
      toAnnouncement(found(await shownAnnouncements(services).where('id', '=', input.id).executeTakeFirst())),
    ),

    route(getPage, async ({ services, actor, input }) => {
      const page = found(
        await pagesFor(services, actor).where('slug', '=', input.slug.toLowerCase()).executeTakeFirst(),
      );
      return toContentPage(page, menuAround(await menuFor(services, actor), `/${page.slug}`));
    }),
    route(listManuals, async ({ services, input }) => {
      const page = await readManuals(services, input);
      return { ...page, meta: { per_page: page.per_page } };
    }),
    ...staffRoutes,
  ],
};

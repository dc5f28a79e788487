import * as api from '../../../shared/api/content/content-admin.ts';
import * as site from '../../../shared/api/content/site-admin.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import { listPage } from '../core/db/list.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { found } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import { type Route, route } from '../core/http/route.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { siteSettings } from '../core/settings.ts';
import {
  ANNOUNCEMENT_LIST,
  allAnnouncements,
  removeAnnouncement,
  saveAnnouncement,
  toStaffAnnouncement,
} from './announcements.ts';
import { listBroadcasts, removeBroadcast, saveBroadcast } from './broadcasts.ts';
import { changeSettings } from './change-settings.ts';
import { removeManual, saveManual } from './manuals.ts';
import { allPages, PAGE_LIST, toStaffPage } from './pages.ts';
import { storePicture } from './pictures.ts';
import { saveMenu, staffMenu } from './save-menu.ts';
import { removePage, savePage } from './save-page.ts';

function removal(
  endpoint: typeof api.removePage,
  remove: (tx: Services, author: Author, id: number) => Promise<void>,
): Route {
  return route(endpoint, async ({ services, actor, input }) => {
    await inTransaction(services, (tx) => remove(tx, actor, input.id));
    return SUCCESS;
  });
}

export const staffRoutes: Route[] = [
  route(api.listStaffAnnouncements, ({ services, input }) =>
    listPage(allAnnouncements(services), input, ANNOUNCEMENT_LIST, toStaffAnnouncement),
  ),
  route(api.getStaffAnnouncement, async ({ services, input }) =>
    toStaffAnnouncement(found(await allAnnouncements(services).where('id', '=', input.id).executeTakeFirst())),
  ),
  route(api.saveAnnouncement, (call) => once(call, (tx) => saveAnnouncement(tx, call.actor, call.input))),
  removal(api.removeAnnouncement, removeAnnouncement),

  route(api.listStaffPages, ({ services, input }) => listPage(allPages(services), input, PAGE_LIST, toStaffPage)),
  route(api.getStaffPage, async ({ services, input }) =>
    toStaffPage(found(await allPages(services).where('id', '=', input.id).executeTakeFirst())),
  ),
  route(api.savePage, (call) => once(call, (tx) => savePage(tx, call.actor, call.input))),
  removal(api.removePage, removePage),

  route(api.listBroadcasts, ({ services, input }) => listBroadcasts(services, input)),
  route(api.listBroadcastDealers, ({ services }) =>
    services.db.selectFrom('companies').select(['id', 'name']).orderBy('search').execute(),
  ),
  route(api.saveBroadcast, (call) => once(call, (tx) => saveBroadcast(tx, call.actor, call.input))),
  removal(api.removeBroadcast, removeBroadcast),

  route(api.saveManual, (call) => once(call, (tx) => saveManual(tx, call.actor, call.input))),
  removal(api.removeManual, removeManual),
  route(api.uploadPicture, async ({ services, input }) => ({
    url: await storePicture(services, input.use, input.file),
  })),

  route(site.getStaffMenu, ({ services }) => staffMenu(services)),
  route(site.saveMenu, ({ services, actor, input }) => saveMenu(services, actor, input)),
  route(site.getStaffSettings, ({ services }) => siteSettings(services)),
  route(site.changeSettings, async ({ services, actor, input }) => {
    await changeSettings(services, actor, input);
    return siteSettings(services);
  }),
];

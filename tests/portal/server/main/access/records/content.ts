import { notify } from '../../../../../../portal/server/core/notify.ts';
import { getAnnouncement, listNotifications, updateNotification } from '../../../../../../shared/api/content/home.ts';
import { getPage } from '../../../../../../shared/api/content/pages.ts';
import { common, owned } from '../entries.ts';

export default [
  common(getAnnouncement, 'Announcements are for every dealer'),
  common(getPage, 'Pages are for every dealer'),
  owned(updateNotification, async ({ owner, server }) => {
    await notify(server.services, [server.ids.users.dealer, server.ids.users.adviseur], 'Nieuwe lead');
    const [{ id }] = await owner(listNotifications, {});
    return { id, viewed: true };
  }),
];

import * as api from '../../../../../../shared/api/content/content-admin.ts';
import { reopenFirstSteps } from '../../../../../../shared/api/content/first-steps.ts';
import * as home from '../../../../../../shared/api/content/home.ts';
import { listManuals } from '../../../../../../shared/api/content/manuals.ts';
import * as site from '../../../../../../shared/api/content/site-admin.ts';
import { sendTestMail } from '../../../../../../shared/api/content/test-mail.ts';
import { DEFAULT_SETTINGS } from '../../../../../../shared/api/settings.ts';
import { edits, noEdit, pick } from '../entries.ts';

const texts = { title: ['Eerste', 'Tweede'], published: [false] };
const page = {
  ...texts,
  slug: ['een', 'twee'],
  subtitle: ['Een', 'Twee'],
  content: ['<p>Een</p>', '<p>Twee</p>'],
  for_fitters: [true],
};
const news = { ...texts, tag: ['A', 'B'], date: ['2030-01-01', '2030-01-02'], description: page.content };
const broadcast = { content: page.content, last_day: ['2090-01-01', '2090-01-02'], can_be_deleted: [false] };
const manual = { name: ['Een', 'Twee'], category: ['2', '3'] };

const settings = {
  site_name: ['Een', 'Twee'],
  contact_tel: ['0330000001', '0330000002'],
  contact_opens: ['07:00', '07:30'],
};
const menu = { items: ['Een', 'Twee'].map((name) => [{ name, link: '/winkelwagen', roles: [], children: [] }]) };

export default [
  noEdit('It sends a mail, and changes no record', sendTestMail),
  edits(site.changeSettings, settings, async ({ admin }) => ({
    others: Object.keys(DEFAULT_SETTINGS),
    read: () => admin(site.getStaffSettings, {}),
  })),
  edits(site.saveMenu, menu, async ({ admin }) => ({
    others: ['revision'],
    read: async () => pick(await admin(site.getStaffMenu, {}), menu),
  })),
  noEdit('It only shows again what the user hid', reopenFirstSteps),
  noEdit('It only dismisses', home.updateNotification, home.dismissNotifications),
  edits(api.savePage, page, async ({ admin }) => {
    const blank = { title: 'Nul', slug: '', subtitle: '', content: 'Nul', for_fitters: false, published: true };
    const keys = await admin(api.savePage, blank);
    return { keys, others: ['revision'], read: async () => pick(await admin(api.getStaffPage, keys), page) };
  }),
  edits(api.saveAnnouncement, news, async ({ admin }) => {
    const blank = { title: 'Nul', tag: '', date: '2029-01-01', description: 'Nul', image_path_url: null };
    const { id } = await admin(api.saveAnnouncement, { ...blank, published: true });
    const read = async () => pick(await admin(api.getStaffAnnouncement, { id }), news);
    return { keys: { id, image_path_url: null }, others: ['revision'], read };
  }),
  edits(api.saveBroadcast, broadcast, async ({ admin }) => {
    const blank = { content: 'Nul', company_id: null, can_be_deleted: true, last_day: null };
    const { id } = await admin(api.saveBroadcast, blank);
    const read = async () =>
      pick(
        (await admin(api.listBroadcasts, {})).data.find((row) => row.id === id),
        broadcast,
      );
    return { keys: { id, company_id: null }, read };
  }),
  edits(api.saveManual, manual, async ({ admin }) => {
    const { id } = await admin(api.saveManual, { category: '1', file: new File(['%PDF-1.4 %%EOF'], 'nul.pdf') });
    const read = async () =>
      pick(
        (await admin(listManuals, {})).data.find((row) => row.id === id),
        manual,
      );
    return {
      keys: { id },
      others: ['file'],
      read,
    };
  }),
  noEdit('It stores a new file', api.uploadPicture),
];

import { expect, test } from 'vitest';
import { notify } from '../../../../portal/server/core/notify.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import * as admin from '../../../../shared/api/content/content-admin.ts';
import * as home from '../../../../shared/api/content/home.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const inDays = (days) => addDays(dayOf(server.services.now()), days);
const unseen = async (who) =>
  (await (await server.as(who))(home.listNotifications, {}))
    .filter(({ viewed }) => !viewed)
    .map(({ content }) => content);

test('notifications reach whom they are meant for, are dismissed per user, and end', async () => {
  const [staff, dealer] = [await server.as('beheer'), await server.as('dealer')];
  const send = (content, fields = {}) =>
    staff(admin.saveBroadcast, { content, company_id: null, can_be_deleted: true, last_day: null, ...fields });
  const pinned = await send('vast', { can_be_deleted: false, last_day: inDays(1) });
  const toAll = await send('allen<script>x()</script>');
  const toOther = await send('ander', { company_id: server.ids.company2 });
  await notify(server.services, [server.ids.users.dealer], '<b>Şahin</b>');
  const own = '<p>&#60;b&#62;Şahin&#60;/b&#62;</p>';
  expect(await unseen('dealer')).toEqual(['vast', own, 'allen']);
  expect(await unseen('monteur')).toEqual([]);

  expect((await refusal(dealer(home.updateNotification, { ...pinned, viewed: true }))).status).toBe(422);
  expect((await refusal(dealer(home.updateNotification, { ...toOther, viewed: true }))).status).toBe(404);
  await dealer(home.updateNotification, { ...toAll, viewed: 1 });
  await dealer(home.dismissNotifications, { up_to: toOther.id });
  expect(await unseen('dealer')).toEqual(['vast', own]);
  expect(await unseen('adviseur')).toEqual(['vast', 'allen']);
  expect((await staff(admin.listBroadcasts, {})).data.map(({ views }) => views)).toEqual([0, 1, 0]);
  expect(await dealer(home.updateNotification, { ...toAll, viewed: false })).toEqual({ viewed: false });
  expect(await unseen('dealer')).toContain('allen');

  expect((await refusal(send('x', { last_day: inDays(-1) }))).errors).toHaveProperty('last_day');
  expect((await refusal(send('x', { company_id: 999 }))).errors).toHaveProperty('company_id');
  expect((await refusal(send('x', { id: toOther.id + 1 }))).status).toBe(404);
  await (await server.as('dealer2'))(home.updateNotification, { ...toOther, viewed: true });
  await staff(admin.removeBroadcast, toOther);
  server.advance(91 * DAY);
  await server.runJob('clean-up');
  expect(await unseen('dealer')).toEqual(['allen']);
});

test('announcements show from their date, four a page, and an outdated save is refused', async () => {
  const [staff, dealer] = [await server.as('beheer'), await server.as('dealer')];
  const write = (title, days, fields = {}) =>
    staff(admin.saveAnnouncement, {
      title,
      tag: 'Nieuws',
      date: inDays(days),
      description: '<p>Crème &amp; wit</p>',
      image_path_url: null,
      published: true,
      ...fields,
    });
  for (const days of [3, 1, 5, 2, 4]) await write(`dag ${days}`, -days);
  const planned = await write('gepland', 2);
  const concept = await write('concept', 0, { published: false });
  const titles = async (input) => (await dealer(home.listAnnouncements, input)).data.map(({ title }) => title);
  expect(await titles({})).toEqual(['dag 1', 'dag 2', 'dag 3', 'dag 4']);
  expect(await titles({ page: 2 })).toEqual(['dag 5']);
  for (const hidden of [planned, concept])
    expect((await refusal(dealer(home.getAnnouncement, hidden))).status).toBe(404);
  expect((await staff(admin.listStaffAnnouncements, { search: 'CREME' })).total).toBe(7);

  await write('nu', 0, { ...concept, revision: 1 });
  expect((await refusal(write('te laat', 0, { ...concept, revision: 1 }))).status).toBe(409);
  expect(await dealer(home.getAnnouncement, concept)).toMatchObject({ title: 'nu', excerpt: 'Crème & wit' });
  const foreign = await refusal(write('x', 0, { image_path_url: 'https://example.com/a.png' }));
  expect(foreign.errors).toHaveProperty('image_path_url');
  await staff(admin.removeAnnouncement, concept);
  expect((await refusal(write('weg', 0, concept))).status).toBe(404);
});

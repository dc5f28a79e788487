import type { Selectable, SelectQueryBuilder } from 'kysely';
import * as api from '../../../shared/api/content/content-admin.ts';
import type { Announcement } from '../../../shared/api/content/home.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { type ListSpec, searchText } from '../core/db/list.ts';
import type { Tables } from '../core/db/schema.ts';
import { bit } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { checkPicture } from './pictures.ts';
import { lockContent, nextRevision, stillThere } from './revision.ts';
import { excerptOf, plainText, sanitise } from './sanitise.ts';
import type { AnnouncementTable } from './tables.ts';

type Row = Selectable<AnnouncementTable>;
type Query = SelectQueryBuilder<Tables, 'announcements', Row>;

export const ANNOUNCEMENT_LIST: ListSpec = {
  sorts: { date: 'date', title: 'search', created_at: 'created_at' },
  id: 'id',
  search: ['search'],
};

export function allAnnouncements(services: Services): Query {
  return services.db.selectFrom('announcements').selectAll();
}

export function shownAnnouncements(services: Services): Query {
  return allAnnouncements(services).where('published', '=', 1).where('date', '<=', dayOf(services.now()));
}

export function toAnnouncement({ id, title, tag, date, description, excerpt, image_path_url }: Row): Announcement {
  return { id, title, tag, date, description, excerpt, image_path_url };
}

export function toStaffAnnouncement(row: Row): api.StaffAnnouncement {
  return { ...toAnnouncement(row), published: row.published === 1, revision: row.revision };
}

export async function saveAnnouncement(
  tx: Services,
  author: Author,
  { id, revision, ...given }: InputOf<typeof api.saveAnnouncement>,
): Promise<{ id: number }> {
  await lockContent(tx);
  const before = id && stillThere(await allAnnouncements(tx).where('id', '=', id).executeTakeFirst());
  const input = mergeEdit(api.saveAnnouncement.input, given, before ? toStaffAnnouncement(before) : {});
  const description = await sanitise('description', input.description);
  await checkPicture(tx, 'image_path_url', 'picture', input.image_path_url);
  const values = {
    ...input,
    description,
    excerpt: excerptOf(description),
    image_path_url: input.image_path_url || null,
    published: bit(input.published),
    search: searchText(input.title, input.tag, plainText(description)),
  };
  const write = before
    ? tx.db
        .updateTable('announcements')
        .set({ ...values, revision: nextRevision(before.revision, revision) })
        .where('id', '=', before.id)
        .returning('id')
    : tx.db
        .insertInto('announcements')
        .values({ ...values, created_at: timestamp(tx) })
        .returning('id');
  const saved = await write.executeTakeFirstOrThrow();
  await record(tx, author, { action: 'announcement.saved', subject_id: saved.id, details: { title: input.title } });
  return saved;
}

export async function removeAnnouncement(tx: Services, author: Author, id: number): Promise<void> {
  const removed = await tx.db.deleteFrom('announcements').where('id', '=', id).returning('title').executeTakeFirst();
  await record(tx, author, { action: 'announcement.removed', subject_id: id, details: stillThere(removed) });
}

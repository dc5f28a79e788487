import { array, boolean, enums, type Infer, integer, nullable, object, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { ById, Flag, Id, ListQuery, Nothing, paged, Success } from '../fields.ts';

export const Notification = object({
  id: integer(),
  /** Safe HTML. */
  content: string(),
  viewed: boolean(),
  canBeDeleted: enums([0, 1]),
  created_at: string(),
});
export type Notification = Infer<typeof Notification>;

export const listNotifications = endpoint({
  method: 'GET',
  path: '/api/notification',
  summary: "The user's notifications, at most 100: those not yet viewed first, then newest first",
  access: 'content',
  input: Nothing,
  output: array(Notification),
});

export const updateNotification = endpoint({
  method: 'POST',
  path: '/api/notification/update',
  summary: 'Dismisses a notification that can be dismissed, or brings it back',
  access: 'content',
  input: object({ id: Id, viewed: Flag }),
  output: object({ viewed: boolean() }),
});

export const dismissNotifications = endpoint({
  method: 'POST',
  path: '/api/notification/dismiss',
  summary: 'Dismisses every notification up to this id, so that one which arrived meanwhile stays',
  access: 'content',
  input: object({ up_to: Id }),
  output: Success,
});

export const Announcement = object({
  id: integer(),
  title: string(),
  tag: string(),
  date: string(),
  /** Safe HTML. */
  description: string(),
  /** Its first words, as text. */
  excerpt: string(),
  image_path_url: nullable(string()),
});
export type Announcement = Infer<typeof Announcement>;

export const listAnnouncements = endpoint({
  method: 'GET',
  path: '/api/announcements',
  summary: 'The published announcements, newest first, four a page unless `per_page` is given',
  access: 'ordering',
  input: ListQuery,
  output: paged(Announcement),
});

export const getAnnouncement = endpoint({
  method: 'GET',
  path: '/api/announcements/:id',
  summary: 'One published announcement',
  access: 'ordering',
  input: ById,
  output: Announcement,
});

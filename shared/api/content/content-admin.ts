import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Day, Flag, Id, ListQuery, Nothing, paged, requiredText, Success, text, Upload } from '../fields.ts';
import { Announcement } from './home.ts';
import { Manual, ManualCategory } from './manuals.ts';

/** The server keeps only what `sanitise` allows. */
const RichText = text(200_000);
const Saved = object({ id: integer() });
/** With `id` it changes that record; with `revision` too, only if nobody else did meanwhile (409). */
const existing = { id: optional(Id), revision: optional(Id), ...editing };

const admin = { access: 'admin' } as const;
const listing = { ...admin, method: 'GET', input: ListQuery } as const;
const reading = { ...admin, method: 'GET', input: ById } as const;
const saving = { ...admin, method: 'POST', idempotent: true, output: Saved } as const;
const removing = { ...admin, method: 'DELETE', input: ById, output: Success } as const;

export const StaffAnnouncement = object({ ...Announcement.schema, published: boolean(), revision: integer() });
export type StaffAnnouncement = Infer<typeof StaffAnnouncement>;

export const listStaffAnnouncements = endpoint({
  ...listing,
  path: '/api/admin/announcements',
  summary: 'All announcements, also concepts and planned ones; sorts by date or title',
  output: paged(StaffAnnouncement),
});

export const getStaffAnnouncement = endpoint({
  ...reading,
  path: '/api/admin/announcements/:id',
  summary: 'An announcement, for editing',
  output: StaffAnnouncement,
});

export const saveAnnouncement = endpoint({
  ...saving,
  path: '/api/admin/announcements',
  summary: 'Adds or changes an announcement; a published one shows from its date',
  input: object({
    ...existing,
    title: requiredText(150),
    tag: text(30),
    date: Day,
    description: RichText,
    image_path_url: nullable(text(300)),
    published: Flag,
  }),
});

export const removeAnnouncement = endpoint({
  ...removing,
  path: '/api/admin/announcements/:id',
  summary: 'Removes an announcement',
});

export const StaffPage = object({
  id: integer(),
  slug: string(),
  title: string(),
  subtitle: string(),
  content: string(),
  for_fitters: boolean(),
  published: boolean(),
  revision: integer(),
  updated_at: string(),
});
export type StaffPage = Infer<typeof StaffPage>;

export const listStaffPages = endpoint({
  ...listing,
  path: '/api/admin/pages',
  summary: 'All content pages; sorts by title, slug or updated_at',
  output: paged(StaffPage),
});

export const getStaffPage = endpoint({
  ...reading,
  path: '/api/admin/pages/:id',
  summary: 'A content page, for editing',
  output: StaffPage,
});

export const savePage = endpoint({
  ...saving,
  path: '/api/admin/pages',
  summary: 'Adds or changes a content page. An empty `slug` is made from the title; the menu follows a changed one',
  input: object({
    ...existing,
    title: requiredText(150),
    slug: text(150),
    subtitle: text(300),
    content: RichText,
    for_fitters: Flag,
    published: Flag,
  }),
});

export const removePage = endpoint({ ...removing, path: '/api/admin/pages/:id', summary: 'Removes a content page' });

export const Broadcast = object({
  id: integer(),
  content: string(),
  excerpt: string(),
  /** Null for every dealer. */
  company_id: nullable(integer()),
  company_name: nullable(string()),
  can_be_deleted: boolean(),
  last_day: nullable(string()),
  /** How many users dismissed it. */
  views: integer(),
  created_at: string(),
});
export type Broadcast = Infer<typeof Broadcast>;

export const listBroadcasts = endpoint({
  ...listing,
  path: '/api/admin/notifications',
  summary: 'The notifications that staff wrote, newest first',
  output: paged(Broadcast),
});

export const listBroadcastDealers = endpoint({
  ...admin,
  method: 'GET',
  path: '/api/admin/notifications/dealers',
  summary: 'The dealers that a notification can go to',
  input: Nothing,
  output: array(object({ id: integer(), name: string() })),
});

export const saveBroadcast = endpoint({
  ...saving,
  path: '/api/admin/notifications',
  summary: 'Adds or changes a notification for one dealer or all',
  input: object({
    id: optional(Id),
    content: text(5000),
    company_id: nullable(Id),
    can_be_deleted: Flag,
    last_day: nullable(Day),
    ...editing,
  }),
});

export const removeBroadcast = endpoint({
  ...removing,
  path: '/api/admin/notifications/:id',
  summary: 'Withdraws a notification that staff wrote',
});

export const saveManual = endpoint({
  ...admin,
  method: 'POST',
  path: '/api/admin/manuals',
  summary: 'Adds a PDF, or changes the name, category or file of one. Without a name it takes that of the file',
  upload: true,
  idempotent: true,
  input: object({
    id: optional(Id),
    name: optional(text(150)),
    category: ManualCategory,
    file: optional(Upload),
    ...editing,
  }),
  output: Manual,
});

export const removeManual = endpoint({ ...removing, path: '/api/admin/manuals/:id', summary: 'Removes a manual' });

export const PictureUse = enums(['content', 'header_logo', 'contact_logo', 'login_bg_image']);
export type PictureUse = Infer<typeof PictureUse>;

export const uploadPicture = endpoint({
  ...admin,
  method: 'POST',
  path: '/api/admin/pictures',
  summary: 'Stores a picture for a text or a setting, scaled to its use. One that nothing shows goes after a week',
  upload: true,
  input: object({ use: PictureUse, file: Upload }),
  output: object({ url: string() }),
});

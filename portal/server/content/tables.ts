import type { Generated } from 'kysely';
import type { ManualCategory } from '../../../shared/api/content/manuals.ts';
import type { MenuSetting } from '../../../shared/api/content/site-admin.ts';
import type { Bit, Json } from '../core/db/values.ts';

export interface AnnouncementTable {
  id: Generated<number>;
  title: string;
  tag: string;
  /** The day from which it shows. */
  date: string;
  /** Safe HTML. */
  description: string;
  excerpt: string;
  image_path_url: string | null;
  published: Bit;
  revision: Generated<number>;
  search: string;
  created_at: string;
}

export interface PageTable {
  id: Generated<number>;
  slug: string;
  title: string;
  subtitle: string;
  /** Safe HTML. */
  content: string;
  for_fitters: Bit;
  published: Bit;
  revision: Generated<number>;
  search: string;
  /** Empty for the terms of a new installation, which nobody has written yet. */
  updated_at: string;
}

export interface ManualTable {
  id: Generated<number>;
  name: string;
  category: ManualCategory;
  pdf_path: string;
  size: number;
  search: string;
  updated_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    notification_views: { user_id: number; notification_id: number };
    announcements: AnnouncementTable;
    pages: PageTable;
    manuals: ManualTable;
    /** Null items stand for the default menu, which follows the release. */
    menus: { name: 'main'; items: Json<MenuSetting[] | null>; revision: number };
  }
}

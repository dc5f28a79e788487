import type { Selectable, SelectQueryBuilder } from 'kysely';
import { mayEnter, type Viewer } from '../../../shared/api/access.ts';
import type { StaffPage } from '../../../shared/api/content/content-admin.ts';
import type { MenuItem } from '../../../shared/api/content/menu.ts';
import type { ContentPage } from '../../../shared/api/content/pages.ts';
import type { ListSpec } from '../core/db/list.ts';
import type { Tables } from '../core/db/schema.ts';
import type { Services } from '../core/services.ts';
import { excerptOf } from './sanitise.ts';
import type { PageTable } from './tables.ts';

type Row = Selectable<PageTable>;
type Query = SelectQueryBuilder<Tables, 'pages', Row>;

export const PAGE_LIST: ListSpec = {
  sorts: { title: 'search', slug: 'slug', updated_at: 'updated_at' },
  direction: 'asc',
  id: 'id',
  search: ['search'],
};

export function allPages(services: Services): Query {
  return services.db.selectFrom('pages').selectAll();
}

/** Staff also see concepts. A page can name prices, so a fitter sees only those that are marked for fitters. */
export function pagesFor(services: Services, viewer: Viewer): Query {
  if (mayEnter(viewer, 'admin')) return allPages(services);
  const published = allPages(services).where('published', '=', 1);
  return mayEnter(viewer, 'ordering') ? published : published.where('for_fitters', '=', 1);
}

export function toContentPage(
  { title, subtitle, content }: Pick<Row, 'title' | 'subtitle' | 'content'>,
  menu: MenuItem[],
): ContentPage {
  return { title, subtitle, content, meta: { title, description: subtitle || excerptOf(content) }, menu };
}

/** The group that a page heads or stands in, as one flat list. */
export function menuAround(menu: MenuItem[], link: string): MenuItem[] {
  const group = menu.find(
    (item) => item.children.length > 0 && [item, ...item.children].some((at) => at.link === link),
  );
  return group ? [{ ...group, children: [] }, ...group.children].filter((item) => item.link) : [];
}

export function toStaffPage({ search: _, for_fitters, published, ...page }: Row): StaffPage {
  return { ...page, for_fitters: for_fitters === 1, published: published === 1 };
}

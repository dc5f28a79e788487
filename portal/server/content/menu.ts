import { hasRole, mayEnter, type Permission, type Viewer } from '../../../shared/api/access.ts';
import type { MenuItem } from '../../../shared/api/content/menu.ts';
import { ALL_PRODUCTS, type MenuLeaf, type MenuSetting } from '../../../shared/api/content/site-admin.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import { fromJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { DEFAULT_MENU, DESTINATIONS, RESERVED_SLUGS, WORKSHOP_ITEM } from './destinations.ts';
import { pagesFor } from './pages.ts';

export async function storedMenu(services: Services): Promise<{ items: MenuSetting[]; revision: number }> {
  const row = await services.db.selectFrom('menus').selectAll().where('name', '=', 'main').executeTakeFirst();
  return { items: (row && fromJson(row.items)) ?? DEFAULT_MENU, revision: row?.revision ?? 0 };
}

export async function productItems(services: Services): Promise<{ name: string; link: string }[]> {
  const { products } = await liveCatalogue(services);
  return [...products.values()].map(({ product }) => ({ name: product.title, link: `/product/${product.slug}` }));
}

const AREA_BY_SEGMENT = new Map<string | undefined, Permission>(
  Object.entries(DESTINATIONS).map(([link, [, area]]) => [link.split('/')[1], area]),
);

/** The menu without what is closed to the user, is not meant for their role, is `unused` or no longer exists. */
export async function menuFor(services: Services, viewer: Viewer, unused: string[] = []): Promise<MenuItem[]> {
  const { items } = await storedMenu(services);
  const products = await productItems(services);
  const pages = await pagesFor(services, viewer).clearSelect().select('slug').execute();

  function opens(link: string): boolean {
    if (unused.includes(link)) return false;
    if (!link.startsWith('/')) return link !== '' && mayEnter(viewer, 'content');
    const [, segment, product] = link.split(/[?#]/)[0]?.split('/') ?? [];
    if (!RESERVED_SLUGS.has(segment)) return mayEnter(viewer, 'content') && pages.some(({ slug }) => slug === segment);
    if (segment === 'product' && link !== ALL_PRODUCTS && !products.some((item) => item.link === `/product/${product}`))
      return false;
    return mayEnter(viewer, AREA_BY_SEGMENT.get(segment) ?? 'content');
  }

  function shown({ name, link, roles, children = [] }: MenuLeaf & { children?: MenuLeaf[] }): MenuItem[] {
    if (roles.length > 0 && !roles.some((role) => hasRole(viewer, role))) return [];
    const below = children.flatMap(shown);
    if (!opens(link)) return below.length > 0 ? [{ name, link: '', children: below }] : [];
    if (link === ALL_PRODUCTS) return [...products.map((item) => ({ ...item, children: [] })), ...below];
    return [{ name, link, children: below }];
  }
  // Staff cannot offer the workshop in the menu, and only a Beheerder gets there through 'Beheer'.
  const works = mayEnter(viewer, 'ordering') && mayEnter(viewer, 'workshop') && !mayEnter(viewer, 'admin');
  return [...items.flatMap(shown), ...(works ? [WORKSHOP_ITEM] : [])];
}

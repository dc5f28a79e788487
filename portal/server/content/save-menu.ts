import * as api from '../../../shared/api/content/site-admin.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { toJson } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { DESTINATIONS } from './destinations.ts';
import { productItems, storedMenu } from './menu.ts';
import { lockContent, nextRevision } from './revision.ts';
import { isSafeLink } from './sanitise.ts';
import { texts } from './texts.ts';

export async function staffMenu(services: Services): Promise<api.StaffMenu> {
  const pages = await services.db.selectFrom('pages').select(['title', 'slug']).orderBy('search').execute();
  return {
    ...(await storedMenu(services)),
    destinations: [
      ...Object.entries(DESTINATIONS).map(([link, [name]]) => ({ name, link })),
      ...(await productItems(services)),
      ...pages.map(({ title, slug }) => ({ name: title, link: `/${slug}` })),
    ],
  };
}

function check(field: string, { name, link, children = [] }: api.MenuLeaf & { children?: api.MenuLeaf[] }): void {
  if (link && !isSafeLink(link)) throw invalid(`${field}.link`, texts.menuLink(name));
  if (!link && children.length === 0) throw invalid(`${field}.link`, texts.menuLeadsNowhere(name));
  for (const [place, child] of children.entries()) check(`${field}.children.${place}`, child);
}

async function writeMenu(tx: Services, items: api.MenuSetting[] | null, revision: number): Promise<void> {
  const values = { items: toJson(items), revision };
  await tx.db
    .insertInto('menus')
    .values({ name: 'main', ...values })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(values))
    .execute();
}

export function saveMenu(
  services: Services,
  author: Author,
  given: InputOf<typeof api.saveMenu>,
): Promise<api.StaffMenu> {
  if (given.items?.length === 0) throw invalid('items', texts.menuEmpty);
  for (const [place, item] of given.items?.entries() ?? []) check(`items.${place}`, item);
  return inTransaction(services, async (tx) => {
    await lockContent(tx);
    const stored = await storedMenu(tx);
    const { items } = mergeEdit(api.saveMenu.input, given, { items: stored.items });
    await writeMenu(tx, items, nextRevision(stored.revision, given.revision));
    await record(tx, author, { action: items ? 'menu.saved' : 'menu.reset' });
    return staffMenu(tx);
  });
}

/** Lets the menu follow a page to its new address. */
export async function moveMenuLink(tx: Services, from: string, to: string): Promise<void> {
  const { items, revision } = await storedMenu(tx);
  if (!items.some((item) => [item, ...item.children].some(({ link }) => link === from))) return;
  const move = <T extends api.MenuLeaf>(item: T): T => (item.link === from ? { ...item, link: to } : item);
  const moved = items.map((item) => ({ ...move(item), children: item.children.map(move) }));
  await writeMenu(tx, moved, revision + 1);
}

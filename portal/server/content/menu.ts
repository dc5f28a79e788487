import { type Area, mayEnter, type Viewer } from '../../../shared/api/access.ts';
import type { MenuItem } from '../../../shared/api/menu.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../services.ts';

const item = (name: string, link: string, children: MenuItem[] = []): MenuItem => ({ name, link, children });

export async function menuFor(services: Services, viewer: Viewer): Promise<MenuItem[]> {
  const { products } = await liveCatalogue(services);
  const productItems = [...products.values()].map(({ product }) => item(product.title, `/product/${product.slug}`));
  const entries: [Area, MenuItem][] = [
    ['ordering', item('Home', '/')],
    ['ordering', item('Bestellen', '', productItems)],
    ['ordering', item('Mijn bestellingen', '/mijn-bestellingen')],
  ];
  return entries.filter(([area]) => mayEnter(viewer, area)).map(([, entry]) => entry);
}

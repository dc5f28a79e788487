import { listArticles, listPartCategories } from '../../../../shared/api/lines/parts.ts';
import type { ServerArea } from '../../core/area.ts';
import { route } from '../../core/http/route.ts';
import { pricingFor } from '../pricing.ts';
import { findArticles } from './find-articles.ts';
import { pricedTree } from './priced-tree.ts';
import { shelfOf } from './shelf.ts';

export const parts: ServerArea = {
  routes: [
    route(listPartCategories, async ({ services, actor, input }) => {
      const { catalogue, terms } = await pricingFor(services, actor);
      const shelf = await shelfOf(catalogue);
      return { categories: input.articles === false ? shelf.tree : await pricedTree(shelf, terms) };
    }),
    route(listArticles, async ({ services, actor, input }) => findArticles(await pricingFor(services, actor), input)),
  ],
};

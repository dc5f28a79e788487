import { listArticles, listPartCategories } from '../../../shared/api/parts.ts';
import type { ServerArea } from '../area.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import { route } from '../http/route.ts';
import { pricingFor } from '../lines/pricing.ts';
import { findArticles } from './find-articles.ts';
import { shelfOf, withoutArticles } from './shelf.ts';

export const parts: ServerArea = {
  routes: [
    route(listPartCategories, async ({ services, input }) => {
      const { tree } = shelfOf(await liveCatalogue(services));
      return { categories: input.articles === false ? withoutArticles(tree) : tree };
    }),
    route(listArticles, async ({ services, actor, input }) => findArticles(await pricingFor(services, actor), input)),
  ],
};

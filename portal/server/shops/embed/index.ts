import * as api from '../../../../shared/api/shops/embed.ts';
import { totalise } from '../../../../shared/pricing/totals.ts';
import type { ServerArea } from '../../core/area.ts';
import { route } from '../../core/http/route.ts';
import { admitShop } from './admit-shop.ts';
import { priceShopLine } from './price-shop-line.ts';
import { sendCacheable, sendStorefront } from './send-storefront.ts';
import { cardsOf, productOf } from './storefront.ts';
import { texts } from './texts.ts';

export const embed: ServerArea = {
  routes: [
    route(api.getStorefront, async ({ services, http, input }) =>
      sendStorefront(http, await admitShop(services, http, input.shop, texts.unknownShop)),
    ),
    route(api.getShopCards, async ({ services, http, input }) =>
      sendCacheable(http, await cardsOf(services, await admitShop(services, http, input.shop))),
    ),
    route(api.getShopProduct, async ({ services, http, input }) =>
      sendCacheable(http, productOf(await admitShop(services, http, input.shop), input.slug)),
    ),
    route(api.priceShopProduct, async ({ services, http, input }) => {
      const { consumer_cents, notice } = priceShopLine(await admitShop(services, http, input.shop), input, 0);
      return { consumer_cents, notice };
    }),
    route(api.priceShopLines, async ({ services, http, input }) => {
      const shop = await admitShop(services, http, input.shop);
      const lines = input.lines.map((line, index) => priceShopLine(shop, line, index));
      const amounts = lines.flatMap(({ consumer_cents, quantity }) =>
        consumer_cents === null ? [] : { cents: consumer_cents * quantity, vatIncluded: true },
      );
      return { lines, totals: amounts.length === lines.length ? totalise(amounts) : null };
    }),
  ],
};

import type { ConsumerLine } from '../../../../shared/api/line.ts';
import { explainShopPrice } from '../../../../shared/api/lines/explain.ts';
import * as api from '../../../../shared/api/shops/embed.ts';
import { billTotals } from '../../../../shared/pricing/bill.ts';
import type { ServerArea } from '../../core/area.ts';
import { route } from '../../core/http/route.ts';
import { explainPrice, NOTHING_TO_EXPLAIN } from '../../lines/explain/explain-price.ts';
import { admitShop } from './admit-shop.ts';
import { priceShopLines } from './price-shop-lines.ts';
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
      const [line] = priceShopLines(await admitShop(services, http, input.shop), [input]).lines;
      const { consumer_cents, on_request, notice } = line as ConsumerLine;
      return { consumer_cents, on_request, notice };
    }),
    route(explainShopPrice, async ({ services, http, input }) => {
      const { pricing, showPrices } = await admitShop(services, http, input.shop);
      return showPrices ? explainPrice(pricing, 'consumer_cents', input) : NOTHING_TO_EXPLAIN;
    }),
    route(api.priceShopLines, async ({ services, http, input }) => {
      const prices = priceShopLines(await admitShop(services, http, input.shop), input.lines);
      const totals = billTotals(prices, 'consumer_cents');
      return { ...prices, totals: totals.on_request ? null : totals };
    }),
  ],
};

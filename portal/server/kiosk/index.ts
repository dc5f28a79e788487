import { SUCCESS } from '../../../shared/api/fields.ts';
import * as api from '../../../shared/api/kiosk.ts';
import type { ServerArea } from '../area.ts';
import { productCard } from '../catalogue/routes.ts';
import { inTransaction } from '../db/transaction.ts';
import { priceShopLine } from '../embed/price-shop-line.ts';
import { forbidden } from '../http/errors.ts';
import { once } from '../http/once.ts';
import { route } from '../http/route.ts';
import { throttle } from '../http/throttle.ts';
import { receiveRequest } from '../leads/receive-request.ts';
import { HOUR } from '../services.ts';
import { leave } from './leave.ts';
import { setLock } from './lock.ts';
import { showroomOf } from './showroom.ts';
import { texts } from './texts.ts';

const PER_TABLET = { limit: 60, windowMs: HOUR };

export const kiosk: ServerArea = {
  routes: [
    route(api.startKiosk, async ({ services, actor }) => {
      // They would not know the password that ends it.
      if (actor.impersonatorId !== null) throw forbidden(texts.impersonating);
      await inTransaction(services, (tx) => setLock(tx, actor, true));
      return SUCCESS;
    }),
    route(api.getKiosk, async ({ services, actor }) => {
      const { name, accent, pricing } = await showroomOf(services, actor);
      const products = [...pricing.catalogue.products.values()].map((live) => live.public);
      return { name, accent, show_prices: true, cards: products.map(productCard), products };
    }),
    route(api.priceKioskLines, async ({ services, actor, input }) => {
      const showroom = await showroomOf(services, actor);
      return { lines: input.lines.map((line, index) => priceShopLine(showroom, line, index)) };
    }),
    route(api.requestKioskQuote, async (call) => {
      const { services, actor, input } = call;
      const shop = await showroomOf(services, actor);
      return once(call, (tx) =>
        receiveRequest(tx, input, {
          shop,
          author: actor,
          source: 'kiosk',
          admit: () => throttle(tx, `lead tablet ${actor.sessionId}`, PER_TABLET),
        }),
      );
    }),
    route(api.leaveKiosk, leave),
  ],
};

import { SUCCESS } from '../../../shared/api/fields.ts';
import * as api from '../../../shared/api/kiosk/kiosk.ts';
import { explainKioskPrice } from '../../../shared/api/lines/explain.ts';
import type { ServerArea } from '../core/area.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { forbidden } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import { throttle } from '../core/http/throttle.ts';
import { HOUR } from '../core/services.ts';
import { receiveRequest } from '../leads/receive-request.ts';
import { takePhoto } from '../leads/visitor-photo.ts';
import { explainPrice } from '../lines/explain/explain-price.ts';
import { priceShopLines } from '../shops/embed/price-shop-lines.ts';
import { cardsOf, productOf, storefrontOf } from '../shops/embed/storefront.ts';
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
    route(api.getKiosk, async ({ services, actor }) => storefrontOf(await showroomOf(services, actor))),
    route(api.getKioskCards, async ({ services, actor }) => cardsOf(services, await showroomOf(services, actor))),
    route(api.getKioskProduct, async ({ services, actor, input }) =>
      productOf(await showroomOf(services, actor), input.slug),
    ),
    route(explainKioskPrice, async ({ services, actor, input }) =>
      explainPrice((await showroomOf(services, actor)).pricing, 'consumer_cents', input),
    ),
    route(api.priceKioskLines, async ({ services, actor, input }) =>
      priceShopLines(await showroomOf(services, actor), input.lines),
    ),
    route(api.requestKioskQuote, async (call) => {
      const { services, actor, input } = call;
      const shop = await showroomOf(services, actor);
      const photo = await takePhoto(services, actor.sessionId, input.photo);
      return once(call, (tx) =>
        receiveRequest(tx, input, {
          shop,
          author: actor,
          source: 'kiosk',
          photo,
          admit: () => throttle(tx, `lead tablet ${actor.sessionId}`, PER_TABLET),
        }),
      );
    }),
    route(api.leaveKiosk, leave),
  ],
};

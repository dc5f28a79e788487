import { SUCCESS } from '../../../shared/api/fields.ts';
import { countStep, getShopCounts } from '../../../shared/api/shops/counts.ts';
import * as api from '../../../shared/api/shops/shops.ts';
import type { ServerArea } from '../core/area.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { route } from '../core/http/route.ts';
import { HOUR } from '../core/services.ts';
import { changeShop } from './change-shop.ts';
import { countMove, readCounts, removeOldCounts } from './counts.ts';
import { admitShop } from './embed/admit-shop.ts';
import { readShop } from './read-shop.ts';

export const shops: ServerArea = {
  routines: [{ name: 'old counts', everyMs: HOUR, run: removeOldCounts }],
  routes: [
    route(countStep, async ({ services, http, input }) => {
      await countMove(services, await admitShop(services, http, input.shop), input);
      return SUCCESS;
    }),
    route(getShopCounts, ({ services, actor, input }) => readCounts(services, actor.company.id, input.days)),
    route(api.getShop, ({ services, actor }) => readShop(services, actor.company.id)),
    route(api.changeShop, ({ services, actor, input }) =>
      inTransaction(services, (tx) => changeShop(tx, actor, input)),
    ),
  ],
};

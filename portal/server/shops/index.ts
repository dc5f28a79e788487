import * as api from '../../../shared/api/shops/shops.ts';
import type { ServerArea } from '../core/area.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { route } from '../core/http/route.ts';
import { changeShop } from './change-shop.ts';
import { readShop } from './read-shop.ts';

export const shops: ServerArea = {
  routes: [
    route(api.getShop, ({ services, actor }) => readShop(services, actor.company.id)),
    route(api.changeShop, ({ services, actor, input }) =>
      inTransaction(services, (tx) => changeShop(tx, actor, input)),
    ),
  ],
};

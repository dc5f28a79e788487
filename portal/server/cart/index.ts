import * as api from '../../../shared/api/cart/cart.ts';
import { whenUserMoves } from '../accounts/users.ts';
import type { ServerArea } from '../core/area.ts';
import { route } from '../core/http/route.ts';
import { addLines } from './add-lines.ts';
import { changeLines } from './change-lines.ts';
import { draftRoutes } from './drafts.ts';
import { readCart, removeLines, withCart } from './stored-lines.ts';

export const cart: ServerArea = {
  on: whenUserMoves(async ({ db }, id) => {
    for (const table of ['cart_lines', 'configurator_drafts'] as const)
      await db.deleteFrom(table).where('user_id', '=', id).execute();
  }),
  routes: [
    route(api.getCart, ({ services, actor }) => readCart(services, actor)),
    route(api.addCartLines, async ({ services, actor, input }) => {
      await addLines(services, actor, input.lines);
      return readCart(services, actor);
    }),
    route(api.changeCartLines, async ({ services, actor, input }) => {
      await changeLines(services, actor, input.lines);
      return readCart(services, actor);
    }),
    route(api.removeCartLines, async ({ services, actor, input }) => {
      await withCart(services, actor.id, (tx) => removeLines(tx, actor.id, input.ids));
      return readCart(services, actor);
    }),
    ...draftRoutes,
  ],
};

import * as api from '../../../shared/api/orders.ts';
import type { ServerArea } from '../area.ts';
import { once } from '../http/once.ts';
import { route } from '../http/route.ts';
import { orderFromCart } from './order-from-cart.ts';
import { listOrders, readOrder } from './read-orders.ts';

export const orders: ServerArea = {
  routes: [
    route(api.createOrder, (call) => once(call, (tx) => orderFromCart(tx, call.actor, call.input))),
    route(api.listOrders, ({ services, actor, input }) => listOrders(services, actor.company.id, input)),
    route(api.getOrder, ({ services, actor, input }) => readOrder(services, actor.company.id, input.id)),
  ],
};

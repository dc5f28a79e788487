import * as api from '../../../shared/api/orders/orders.ts';
import { readCart } from '../cart/stored-lines.ts';
import type { ServerArea } from '../core/area.ts';
import { download } from '../core/http/download.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import { HOUR } from '../core/services.ts';
import { changeStatus } from './change-status.ts';
import { companyAddress } from './company-address.ts';
import { duplicateOrder } from './duplicate-order.ts';
import { exportOrders } from './export-orders.ts';
import { orderFromCart } from './order-from-cart.ts';
import { orderPdf } from './order-pdf.ts';
import { presentOrder, presentOrders } from './present-order.ts';
import { askOrderPrice, decideOnPrice } from './price-order.ts';
import { readOrder } from './read-orders.ts';
import { removeAbandoned } from './unfinished.ts';

export const orders: ServerArea = {
  routines: [{ name: 'remove unfinished imports', everyMs: HOUR, run: removeAbandoned }],
  attachments: { order_id: (services, id) => orderPdf(services, null, id) },
  routes: [
    route(api.getCheckout, async ({ services, actor }) => ({
      address: await companyAddress(services, actor.company.id),
      reverse_charge: actor.company.terms.purchase_vat_percent === 0,
    })),
    route(api.createOrder, (call) => once(call, (tx) => orderFromCart(tx, call.actor, call.input))),
    route(api.listOrders, ({ services, actor, input }) => presentOrders(services, actor.company.id, input)),
    route(api.getOrder, ({ services, actor, input }) =>
      readOrder(services, actor.company.id, input.id).then(presentOrder),
    ),
    route(api.cancelOrder, async ({ services, actor, input: { id } }) => {
      await changeStatus(services, actor, { id, status: 'Geannuleerd', companyId: actor.company.id });
      return presentOrder(await readOrder(services, actor.company.id, id));
    }),
    route(api.askOrderPrice, async ({ services, actor, input }) => {
      await askOrderPrice(services, actor, input.id);
      return presentOrder(await readOrder(services, actor.company.id, input.id));
    }),
    route(api.decideOrderPrice, async ({ services, actor, input }) => {
      await decideOnPrice(services, actor, input);
      return presentOrder(await readOrder(services, actor.company.id, input.id));
    }),
    route(api.duplicateOrder, async (call) => {
      await once(call, (tx) => duplicateOrder(tx, call.actor, call.input.id));
      return readCart(call.services, call.actor);
    }),
    route(api.getOrderPdf, async ({ services, actor, input, http }) =>
      download(http, await orderPdf(services, actor.company.id, input.id)),
    ),
    route(api.exportOrders, async ({ services, actor, input, http }) =>
      download(http, await exportOrders(services, actor.company.id, input)),
    ),
  ],
};

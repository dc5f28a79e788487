import * as api from '../../../../shared/api/office/desk-orders.ts';
import type { ServerArea } from '../../core/area.ts';
import { download } from '../../core/http/download.ts';
import { route } from '../../core/http/route.ts';
import { exportOrders } from '../../orders/export-orders.ts';
import { orderPdf } from '../../orders/order-pdf.ts';
import { exportLines } from './export-lines.ts';
import { DESK_LIST, listDeskOrders, readDeskOrder } from './read-orders.ts';
import { updateOrder } from './update-order.ts';

/** Every dealer's orders, for the manufacturer's sales desk. */
export const desk: ServerArea = {
  routes: [
    route(api.listDeskOrders, ({ services, input }) => listDeskOrders(services, input)),
    route(api.getDeskOrder, ({ services, input }) => readDeskOrder(services, input.id)),
    route(api.updateDeskOrder, ({ services, actor, input }) => updateOrder(services, actor, input)),
    route(api.getDeskConfirmation, async ({ services, input, http }) =>
      download(http, await orderPdf(services, null, input.id)),
    ),
    route(api.exportDeskLines, async ({ services, input, http }) => download(http, await exportLines(services, input))),
    route(api.exportDeskOrders, async ({ services, input, http }) =>
      download(http, await exportOrders(services, input.company_id ?? null, input, DESK_LIST)),
    ),
  ],
};

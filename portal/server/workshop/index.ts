import { getProductionSheet, getProductionSheets } from '../../../shared/api/office/desk-orders.ts';
import * as api from '../../../shared/api/workshop/workshop.ts';
import type { ServerArea } from '../core/area.ts';
import { download } from '../core/http/download.ts';
import { route } from '../core/http/route.ts';
import { closeDelivery } from './close-delivery.ts';
import { cutList } from './cut-list.ts';
import { deliveriesOf } from './deliveries.ts';
import { findPiece } from './find-piece.ts';
import { labelsPdf } from './labels.ts';
import { freezeMaterials } from './materials.ts';
import { packingSlip } from './packing-slip.ts';
import { productionSheet, productionSheets } from './production-sheets.ts';
import { findWork, listPieces, listWork } from './read-work.ts';
import { scanPiece } from './scan-piece.ts';
import { toWorkOrder } from './work.ts';

/** From a released order to pieces that have left the factory. */
export const workshop: ServerArea = {
  on: { 'order.placed': freezeMaterials, 'order.status_changed': freezeMaterials, 'order.revised': freezeMaterials },
  routes: [
    route(api.listWork, ({ services, input }) => listWork(services, input)),
    route(api.getWork, ({ services, input }) => findWork(services, null, input.id).then(toWorkOrder)),
    route(api.listPieces, ({ services, input }) => listPieces(services, input)),
    route(api.scanPiece, ({ services, actor, input }) => scanPiece(services, actor, input)),
    route(api.closeDelivery, ({ services, actor, input }) => closeDelivery(services, actor, input.id)),
    route(getProductionSheet, async ({ services, input, http }) =>
      download(http, await productionSheet(services, input.id)),
    ),
    route(getProductionSheets, async ({ services, input, http }) =>
      download(http, await productionSheets(services, input)),
    ),
    route(api.getCutList, async ({ services, input, http }) => download(http, await cutList(services, input))),
    route(api.getLabels, async ({ services, input, http }) => download(http, await labelsPdf(services, input))),
    route(api.getDeskSlip, async ({ services, input, http }) =>
      download(http, await packingSlip(services, await findWork(services, null, input.id), input.number)),
    ),
    route(api.listDeliveries, ({ services, actor, input }) =>
      findWork(services, actor.company.id, input.id).then(deliveriesOf),
    ),
    route(api.getSlip, async ({ services, actor, input, http }) =>
      download(http, await packingSlip(services, await findWork(services, actor.company.id, input.id), input.number)),
    ),
    route(api.findPiece, ({ services, actor, input }) => findPiece(services, actor, input.code)),
  ],
};

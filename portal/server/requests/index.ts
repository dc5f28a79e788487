import * as api from '../../../shared/api/requests/requests.ts';
import type { ServerArea } from '../core/area.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import { giveOffer, refuseOffer } from './answer.ts';
import { listRequests, readRequest } from './desk.ts';

/** The sales desk's side. A dealer asks and decides through the order or the quote. */
export const requests: ServerArea = {
  routes: [
    route(api.listPriceRequests, ({ services, input }) => listRequests(services, input)),
    route(api.getPriceRequest, ({ services, input }) => readRequest(services, input.id)),
    route(api.offerPrice, (call) => once(call, (tx) => giveOffer(tx, call.actor, call.input))),
    route(api.refusePrice, (call) => once(call, (tx) => refuseOffer(tx, call.actor, call.input))),
  ],
};

import * as api from '../../../../shared/api/integrations/v1.ts';
import { invalid } from '../../core/http/errors.ts';
import { once } from '../../core/http/once.ts';
import { type Route, route } from '../../core/http/route.ts';
import { pageOfLeads, readLead } from '../../leads/read-leads.ts';
import { listDeskOrders } from '../../office/desk/read-orders.ts';
import { updateOrder } from '../../office/desk/update-order.ts';
import { texts } from '../texts.ts';
import { dealerOf } from './bearer.ts';
import { changedOrders } from './order-changes.ts';
import { completed, findApiOrder, orderFromShop, readApiOrder } from './orders.ts';

export const bearerRoutes: Route[] = [
  route(api.fetchOrders, ({ services, actor, input }) =>
    listDeskOrders(services, { ...input, company_id: actor.owner ?? input.company_id }, true),
  ),
  route(api.fetchOrderChanges, ({ services, actor, input }) => changedOrders(services, actor.owner, input)),
  route(api.fetchOrder, ({ services, actor, input }) => readApiOrder(services, actor.owner, input.id)),
  route(api.patchOrder, async ({ services, actor, input }) => {
    await findApiOrder(services, null, input.id);
    await updateOrder(services, { tokenName: actor.name }, input);
    return readApiOrder(services, null, input.id);
  }),
  route(api.postOrder, async (call) => {
    if (!call.http.req.header('idempotency-key')) throw invalid('Idempotency-Key', texts.needsKey);
    const id = dealerOf(call.actor);
    // The key is the company's, so that a retry with a new token is still a retry.
    const first = await once({ ...call, actor: { id } }, (tx) =>
      orderFromShop(tx, { tokenName: call.actor.name }, id, call.input),
    );
    return first.charges ? first : completed(call.services, id, first);
  }),
  route(api.fetchLeads, ({ services, actor, input }) => pageOfLeads(services, dealerOf(actor), input)),
  route(api.fetchLead, ({ services, actor, input }) => readLead(services, dealerOf(actor), input.id)),
];

import * as api from '../../../../shared/api/office/revise.ts';
import { billTotals } from '../../../../shared/pricing/bill.ts';
import { lineName } from '../../../../shared/text/names.ts';
import { productRoutesFor } from '../../catalogue/routes.ts';
import type { ServerArea } from '../../core/area.ts';
import { once } from '../../core/http/once.ts';
import { route } from '../../core/http/route.ts';
import { companyPricing } from '../../lines/pricing.ts';
import { findOrder, orderLines } from '../read-orders.ts';
import { planRevision } from './plan-revision.ts';
import { reviseOrder } from './revise-order.ts';
import { revisedLine } from './revised-line.ts';

/** The sales desk changes an order that is not yet being made. */
export const revisions: ServerArea = {
  routes: [
    ...productRoutesFor(api.listDeskProducts, api.getDeskProduct),
    route(api.priceRevisedLine, async ({ services, input: { id, line } }) => {
      const pricing = await companyPricing(services, (await findOrder(services, null, id)).company_id);
      return revisedLine(pricing, await orderLines(services, id), line, 'line');
    }),
    route(api.tryRevision, async ({ services, input }) => {
      const { after, changes, asked, problem } = await planRevision(services, input);
      return {
        ...after,
        totals: billTotals(after, 'purchase_cents'),
        changes,
        asked: asked.map(({ key, kind, label, reason, line_ids, list_cents, net, discount_basis_points }) => {
          const line = kind === 'line' && after.lines.find(({ id }) => id === line_ids[0]);
          return { key, kind, label: line ? lineName(line) : label, reason, list_cents, net, discount_basis_points };
        }),
        problem,
      };
    }),
    route(api.reviseOrder, (call) => once(call, (tx) => reviseOrder(tx, call.actor, call.input))),
  ],
};

import * as api from '../../../../shared/api/closing/measuring.ts';
import { compared } from '../../../../shared/lines/compare.ts';
import { once } from '../../core/http/once.ts';
import { type Route, route } from '../../core/http/route.ts';
import { refusalOf } from '../../lines/charges.ts';
import { chargeChanges } from '../../lines/follow-charges.ts';
import { pricingFor } from '../../lines/pricing.ts';
import { correctSizes } from './correct-sizes.ts';
import { loadSale, presentMeasuring, requireWaiting } from './read-measuring.ts';
import { releaseOrder } from './release-order.ts';
import { correctedBill, trySizes } from './try-sizes.ts';

export const measuringRoutes: Route[] = [
  route(api.getMeasuring, async ({ services, actor, input }) =>
    presentMeasuring(services, await loadSale(services, actor.company.id, input.id)),
  ),
  route(api.trySizes, async ({ services, actor, input }) => {
    const sale = await loadSale(services, actor.company.id, input.id);
    requireWaiting(sale);
    const pricing = await pricingFor(services, actor);
    const attempt = trySizes(pricing, sale, input.line_id, input.answers);
    const { fields, line, signed } = attempt;
    const bill = line && (await correctedBill(services, pricing, sale, { ...attempt, line }, input.quantity));
    const problem = bill ? refusalOf(bill) : attempt.problem;
    if (!bill || problem) return { fields, line: null, charge_changes: [], problem };
    return {
      fields,
      line: compared(line, signed),
      charge_changes: chargeChanges(sale.quote.charges, bill.charges),
      problem,
    };
  }),
  route(api.correctSizes, (call) => once(call, (tx) => correctSizes(tx, call.actor, call.input))),
  route(api.releaseOrder, ({ services, actor, input }) => releaseOrder(services, actor, input)),
];

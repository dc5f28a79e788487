import * as api from '../../../../shared/api/closing/measuring.ts';
import { once } from '../../core/http/once.ts';
import { type Route, route } from '../../core/http/route.ts';
import { compared } from '../../lines/compare.ts';
import { pricingFor } from '../../lines/pricing.ts';
import { correctSizes } from './correct-sizes.ts';
import { loadSale, presentMeasuring, requireWaiting } from './read-measuring.ts';
import { releaseOrder } from './release-order.ts';
import { trySizes } from './try-sizes.ts';

export const measuringRoutes: Route[] = [
  route(api.getMeasuring, async ({ services, actor, input }) =>
    presentMeasuring(await loadSale(services, actor.company.id, input.id)),
  ),
  route(api.trySizes, async ({ services, actor, input }) => {
    const sale = await loadSale(services, actor.company.id, input.id);
    requireWaiting(sale);
    const { fields, line, signed, problem } = trySizes(
      await pricingFor(services, actor),
      sale,
      input.line_id,
      input.answers,
    );
    return { fields, line: line && compared(line, signed), problem };
  }),
  route(api.correctSizes, (call) => once(call, (tx) => correctSizes(tx, call.actor, call.input))),
  route(api.releaseOrder, ({ services, actor, input }) => releaseOrder(services, actor, input)),
];

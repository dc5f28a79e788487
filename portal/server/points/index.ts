import * as api from '../../../shared/api/points/points.ts';
import type { ServerArea } from '../core/area.ts';
import { type ListInput, listPage } from '../core/db/list.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import type { Services } from '../core/services.ts';
import { correctPoints } from './correct-points.ts';
import { pointsOf } from './ledger.ts';
import { pointsRate } from './settle-points.ts';

async function readLedger(services: Services, companyId: number, input: ListInput): Promise<api.Ledger> {
  const entries = services.db
    .selectFrom('point_entries')
    .select(['id', 'order_id', 'points', 'balance', 'description', 'created_at'])
    .where('company_id', '=', companyId);
  // The order of booking, in which the balances add up.
  const spec = { sorts: { created_at: 'id', points: 'points' }, id: 'id', search: ['search'] };
  return {
    ...(await listPage(entries, input, spec, (entry) => entry)),
    balance: await pointsOf(services, companyId),
    points_per_100_euro: await pointsRate(services),
  };
}

export const points: ServerArea = {
  routes: [
    route(api.listPoints, ({ services, actor, input }) => readLedger(services, actor.company.id, input)),
    route(api.listDealerPoints, ({ services, input }) => readLedger(services, input.company_id, input)),
    route(api.correctDealerPoints, (call) =>
      once(call, async (tx) => ({ balance: await correctPoints(tx, call.actor, call.input) })),
    ),
  ],
};

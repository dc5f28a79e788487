import type { Workload } from '../../../../shared/api/office/oversight.ts';
import { AWAITING_PRICE, RUNNING } from '../../../../shared/orders/status.ts';
import type { Services } from '../../core/services.ts';
import { IS_FINISHED, listOrders } from '../../orders/read-orders.ts';
import { listRequests } from '../../requests/desk.ts';

const SHOWN = 5;
/** What waits for a price is counted as requests, with those of quotes. */
const COUNTED = RUNNING.filter((status) => status !== AWAITING_PRICE);

export async function readWorkload(services: Services): Promise<Workload> {
  const rows = await services.db
    .selectFrom('orders')
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .where('status', 'in', RUNNING)
    .where(IS_FINISHED)
    .groupBy('status')
    .execute();
  const waiting = await listOrders(services, null, { status: 'Nieuw', sort_order: 'asc', per_page: SHOWN });
  const asked = await listRequests(services, { status: 'asked', sort_order: 'asc', per_page: SHOWN });
  return {
    counts: COUNTED.map((status) => ({ status, count: rows.find((row) => row.status === status)?.count ?? 0 })),
    new_orders: waiting.data,
    price_requests: { count: asked.total, oldest: asked.data },
    sends_mail: Boolean(services.config.smtpUrl || services.config.demo),
  };
}

import { sql } from 'kysely';
import type * as api from '../../../shared/api/assembly/assembly.ts';
import type { AssemblyRow } from '../../../shared/api/assembly/assembly-order.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import { ASSEMBLY_STATUS_NAMES, ASSEMBLY_STATUSES, type AssemblyStatus } from '../../../shared/assembly/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Actor } from '../core/actor.ts';
import { type ListSpec, listPage } from '../core/db/list.ts';
import type { Services } from '../core/services.ts';
import { OPEN_MISFITS } from './misfits.ts';
import { selectJobs, toAssemblyRow } from './stored-job.ts';

const LIST: ListSpec = {
  id: 'assembly_orders.id',
  search: ['customers.search', sql`lower(orders.number)`, 'companies.search', 'users.search'],
  sorts: {
    created_at: 'assembly_orders.created_at',
    id: 'assembly_orders.id',
    number: 'orders.number',
    customer_name: 'customers.sort_name',
    place: 'customers.sort_place',
    planned_date: { orEmpty: 'assembly_orders.planned_date' },
    status: 'assembly_orders.status',
  },
};

/** A cancelled order's assembly has none of the four statuses any more. An open measuring error counts under any. */
function withStatus(services: Services, actor: Actor, status: AssemblyStatus): ReturnType<typeof selectJobs> {
  const standing = selectJobs(services, actor).where('orders.status', '!=', 'Geannuleerd');
  return status === 'measuring_error'
    ? standing.where(OPEN_MISFITS, '>', 0)
    : standing.where('assembly_orders.status', '=', status);
}

export function listJobs(
  services: Services,
  actor: Actor,
  input: InputOf<typeof api.listAssemblyOrders>,
): Promise<Page<AssemblyRow>> {
  const status = input.upcoming ? 'scheduled' : input.status;
  let query = status ? withStatus(services, actor, status) : selectJobs(services, actor);
  if (input.upcoming)
    query = query.where('planned_date', '>=', dayOf(services.now())).orderBy('planned_date').orderBy('planned_from');
  return listPage(query, input, LIST, toAssemblyRow);
}

export async function countJobs(services: Services, actor: Actor): Promise<OutputOf<typeof api.listAssemblyStatuses>> {
  const counts = [];
  for (const status of ASSEMBLY_STATUSES) {
    const counting = withStatus(services, actor, status).clearSelect().select(sql<number>`count(*)`.as('count'));
    const { count } = await counting.executeTakeFirstOrThrow();
    counts.push({ status, name: ASSEMBLY_STATUS_NAMES[status], count });
  }
  return counts;
}

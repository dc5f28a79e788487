import { sql } from 'kysely';
import type * as api from '../../../shared/api/assembly/assembly.ts';
import type { AssemblyRow } from '../../../shared/api/assembly/assembly-order.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import { ASSEMBLY_STATUS_NAMES, ASSEMBLY_STATUSES } from '../../../shared/assembly/status.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Actor } from '../core/actor.ts';
import { type ListSpec, listPage } from '../core/db/list.ts';
import type { Services } from '../core/services.ts';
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

/** A cancelled order's assembly has none of the four statuses any more. */
const standing = (services: Services, actor: Actor): ReturnType<typeof selectJobs> =>
  selectJobs(services, actor).where('orders.status', '!=', 'Geannuleerd');

export function listJobs(
  services: Services,
  actor: Actor,
  input: InputOf<typeof api.listAssemblyOrders>,
): Promise<Page<AssemblyRow>> {
  const status = input.upcoming ? 'scheduled' : input.status;
  let query = status
    ? standing(services, actor).where('assembly_orders.status', '=', status)
    : selectJobs(services, actor);
  if (input.upcoming)
    query = query.where('planned_date', '>=', dayOf(services.now())).orderBy('planned_date').orderBy('planned_from');
  return listPage(query, input, LIST, toAssemblyRow);
}

export async function countJobs(services: Services, actor: Actor): Promise<OutputOf<typeof api.listAssemblyStatuses>> {
  const rows = await standing(services, actor)
    .clearSelect()
    .select((eb) => ['assembly_orders.status', eb.fn.countAll<number>().as('count')])
    .groupBy('assembly_orders.status')
    .execute();
  return ASSEMBLY_STATUSES.map((status) => ({
    status,
    name: ASSEMBLY_STATUS_NAMES[status],
    count: rows.find((row) => row.status === status)?.count ?? 0,
  }));
}

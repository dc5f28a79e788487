import type { Selectable, SelectQueryBuilder, Updateable } from 'kysely';
import { hasRole, mayEnter } from '../../../shared/api/access.ts';
import type { AssemblyRow } from '../../../shared/api/assembly/assembly-order.ts';
import type { CustomerFields } from '../../../shared/api/customers/customers.ts';
import { type AssemblyStatus, holdOf, mayBecome } from '../../../shared/assembly/status.ts';
import type { AuditVerb } from '../../../shared/audit/actions.ts';
import { fullName } from '../../../shared/text/names.ts';
import type { Actor } from '../core/actor.ts';
import type { Tables } from '../core/db/schema.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict, found } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { CUSTOMER_FIELDS, customerFields } from '../customers/customers.ts';
import { OPEN_MISFITS } from './misfits.ts';
import type { AssemblyOrderTable } from './tables.ts';
import { texts } from './texts.ts';

/** An assembly order's row, with its customer and what it needs of its order. */
export type Job = Selectable<AssemblyOrderTable> &
  CustomerFields & {
    number: string;
    order_status: string;
    open_misfits: number;
    dealer_name: string;
    partner_first_name: string | null;
    partner_last_name: string | null;
  };

export type JobChanges = Updateable<AssemblyOrderTable>;
export const UNPLANNED = { planned_date: '', planned_from: '', planned_until: '' };

/** Per record, since someone can sell for one company and fit for another. */
export function isDealerOf(actor: Actor, { company_id }: { company_id: number }): boolean {
  return mayEnter(actor, 'ordering') && actor.company?.id === company_id;
}

/** Those of the user's company and those assigned to the user; with null, all. */
export function selectJobs(
  { db }: Services,
  actor: Actor | null,
): SelectQueryBuilder<Tables, 'assembly_orders' | 'orders', Job> {
  const all = db
    .selectFrom('assembly_orders')
    .innerJoin('orders', 'orders.id', 'assembly_orders.order_id')
    .innerJoin('customers', 'customers.id', 'assembly_orders.customer_id')
    .innerJoin('companies', 'companies.id', 'assembly_orders.company_id')
    .leftJoin('users', 'users.id', 'assembly_orders.user_id')
    .selectAll('assembly_orders')
    .select(CUSTOMER_FIELDS.map((name) => `customers.${name}` as const))
    .select(['orders.number', 'orders.status as order_status', 'companies.name as dealer_name'])
    .select(OPEN_MISFITS.as('open_misfits'))
    .select(['users.first_name as partner_first_name', 'users.last_name as partner_last_name']);
  const seen = actor
    ? all.where((eb) =>
        eb.or([
          ...(actor.company && mayEnter(actor, 'ordering')
            ? [eb('assembly_orders.company_id', '=', actor.company.id)]
            : []),
          ...(hasRole(actor, 'Montagepartner') ? [eb('assembly_orders.user_id', '=', actor.id)] : []),
        ]),
      )
    : all;
  return seen as unknown as SelectQueryBuilder<Tables, 'assembly_orders' | 'orders', Job>;
}

export function jobIfSeen(services: Services, actor: Actor | null, id: number): Promise<Job | undefined> {
  return selectJobs(services, actor).where('assembly_orders.id', '=', id).executeTakeFirst();
}

export async function findJob(services: Services, actor: Actor | null, id: number): Promise<Job> {
  return found(await jobIfSeen(services, actor, id));
}

/** Changes to one assembly order take turns. */
export function withJob<T>(
  services: Services,
  actor: Actor | null,
  id: number,
  work: (tx: Services, job: Job) => Promise<T>,
): Promise<T> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `assembly ${id}`);
    return work(tx, await findJob(tx, actor, id));
  });
}

/** Writes changes with their audit row, and returns the assembly order as it then is. */
export async function changeJob(
  tx: Services,
  author: Author,
  job: Job,
  { action, details, ...changes }: JobChanges & { action: AuditVerb<'assembly'>; details?: Record<string, unknown> },
): Promise<Job> {
  const moves = changes.status !== undefined && changes.status !== job.status;
  const values: JobChanges = { status: job.status, ...changes };
  await tx.db.updateTable('assembly_orders').set(values).where('id', '=', job.id).execute();
  await record(tx, author, {
    action: `assembly.${action}`,
    subject_id: job.id,
    company_id: job.company_id,
    details: { number: job.number, ...(moves && { from: job.status, status: changes.status }), ...details },
  });
  return findJob(tx, null, job.id);
}

export function requireMayBecome(job: Job, status: AssemblyStatus): void {
  const hold = holdOf(job.order_status);
  if (hold && !mayBecome(hold, status)) throw conflict(texts.holds[hold]);
}

export function toAssemblyRow(job: Job): AssemblyRow {
  return {
    id: job.id,
    number: job.number,
    status: job.status,
    hold: holdOf(job.order_status),
    misfit_open: job.open_misfits > 0,
    customer: customerFields(job),
    dealer_name: job.dealer_name,
    partner_name: fullName({ first_name: job.partner_first_name, last_name: job.partner_last_name }),
    planned_date: job.planned_date || null,
    planned_from: job.planned_from,
    planned_until: job.planned_until,
    created_at: job.created_at,
  };
}

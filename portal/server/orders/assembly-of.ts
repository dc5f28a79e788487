import type { OrderDetails } from '../../../shared/api/orders/orders.ts';
import type { Services } from '../core/services.ts';

/** The job that fits an order, also as a replacement. */
export async function jobIdOfOrder({ db }: Services, orderId: number): Promise<number | null> {
  const row = await db
    .selectFrom('assembly_orders')
    .select('id')
    .where('order_id', '=', orderId)
    .unionAll(db.selectFrom('assembly_replacements').select('assembly_id as id').where('order_id', '=', orderId))
    .executeTakeFirst();
  return row?.id ?? null;
}

/** Null also for someone whose account has been closed. */
export async function activeUser({ db }: Services, id: number | null): Promise<OrderDetails['assembly_user']> {
  const user = await db
    .selectFrom('users')
    .select(['first_name', 'last_name', 'email', 'phone_number'])
    .where('id', '=', id ?? 0)
    .where('active', '=', 1)
    .executeTakeFirst();
  return user ?? null;
}

export async function assemblyOf(
  services: Services,
  orderId: number,
): Promise<Pick<OrderDetails, 'assembly_id' | 'assembly_user'>> {
  const assembly_id = await jobIdOfOrder(services, orderId);
  if (!assembly_id) return { assembly_id, assembly_user: null };
  const job = services.db.selectFrom('assembly_orders').select('user_id').where('id', '=', assembly_id);
  return { assembly_id, assembly_user: await activeUser(services, (await job.executeTakeFirstOrThrow()).user_id) };
}

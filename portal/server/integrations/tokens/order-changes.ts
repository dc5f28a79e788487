import { sql } from 'kysely';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { fetchOrderChanges } from '../../../../shared/api/integrations/v1.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import type { Services } from '../../core/services.ts';
import type { Owner } from '../owner.ts';
import { readApiOrder } from './orders.ts';

/**
 * Ids do not commit in order, so a cursor over them could pass a change that is still under way. A change gets its
 * position only once it can be seen, and so behind every cursor that was given out.
 */
function numberChanges(services: Services): Promise<void> {
  return inTransaction(services, async (tx) => {
    await lock(tx, 'order changes');
    const changes = tx.db.selectFrom('order_changes');
    const waiting = changes.where('position', 'is', null).select((eb) => eb.fn.min<number | null>('id').as('first'));
    const { first } = await waiting.executeTakeFirstOrThrow();
    if (first === null) return;
    const numbered = changes.select((eb) => eb.fn.max<number | null>('position').as('last'));
    const { last } = await numbered.executeTakeFirstOrThrow();
    await tx.db
      .updateTable('order_changes')
      .set({ position: sql`id + ${(last ?? 0) + 1 - first}` })
      .where('position', 'is', null)
      .where('id', '>=', first)
      .execute();
  });
}

export async function changedOrders(
  services: Services,
  owner: Owner,
  { cursor = 0, since, limit = 50 }: InputOf<typeof fetchOrderChanges>,
): Promise<OutputOf<typeof fetchOrderChanges>> {
  await numberChanges(services);
  const superseded = sql`select 1 from order_changes as later
    where later.order_id = order_changes.order_id and later.position > order_changes.position`;
  let query = services.db
    .selectFrom('order_changes')
    .select(['order_id', 'position'])
    .where('position', '>', cursor)
    .where(sql<boolean>`not exists (${superseded})`);
  if (owner !== null) query = query.where('company_id', '=', owner);
  if (since) query = query.where('created_at', '>=', new Date(since).toISOString());
  const rows = await query
    .orderBy('position')
    .limit(limit + 1)
    .execute();
  const page = rows.slice(0, limit);
  const data = [];
  for (const { order_id } of page) data.push(await readApiOrder(services, owner, order_id));
  return { data, cursor: page.at(-1)?.position ?? cursor, has_more: rows.length > limit };
}

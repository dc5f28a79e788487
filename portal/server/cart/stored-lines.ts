import type { CartLines } from '../../../shared/api/cart/cart.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { Tables } from '../core/db/schema.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { batches, fromJson, toJson } from '../core/db/values.ts';
import { type Services, timestamp } from '../core/services.ts';
import { chargesOf } from '../lines/charges.ts';
import { pricingFor } from '../lines/pricing.ts';
import { refreshLine } from '../lines/refresh-line.ts';

export async function storedLines(services: Services, userId: number): Promise<Line[]> {
  const rows = await services.db
    .selectFrom('cart_lines')
    .select('line')
    .where('user_id', '=', userId)
    .orderBy('position')
    .execute();
  return rows.map(({ line }) => fromJson(line));
}

/** The cart at today's catalogue and terms. A line keeps its notice until the user changes it. */
export async function readCart(services: Services, actor: CompanyActor): Promise<CartLines> {
  const pricing = await pricingFor(services, actor);
  const lines = (await storedLines(services, actor.id)).map((line) => refreshLine(pricing, line, 'purchase_cents'));
  return { lines, charges: chargesOf(pricing, lines), pickup_charges: chargesOf(pricing, lines, false) };
}

/** Changes to one user's cart take turns, whichever tab or process they come from. */
export function withCart<T>(services: Services, userId: number, work: (tx: Services) => Promise<T>): Promise<T> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `cart ${userId}`);
    return work(tx);
  });
}

/** A new line goes to the end; a known one keeps its place. */
export async function saveLine(tx: Services, userId: number, line: Line): Promise<void> {
  const next = tx.db
    .selectFrom('cart_lines')
    .select((eb) => eb(eb.fn.coalesce(eb.fn.max('position'), eb.lit(0)), '+', eb.lit(1)).as('position'))
    .where('user_id', '=', userId);
  await tx.db
    .insertInto('cart_lines')
    .values({ user_id: userId, id: line.id, position: next, line: toJson(line) })
    .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet({ line: toJson(line) }))
    .execute();
}

/** What became of a line that is not in the cart. Only a removed one can be added again. */
type Fate = Tables['spent_line_ids']['fate'];

export async function spendIds(tx: Services, user_id: number, ids: string[], fate: Fate): Promise<void> {
  const created_at = timestamp(tx);
  for (const rows of batches(ids.map((id) => ({ user_id, id, fate, created_at })))) {
    await tx.db
      .insertInto('spent_line_ids')
      .values(rows)
      .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet({ fate, created_at }))
      .execute();
  }
}

/** Without ids, all of them. They are remembered, so that a page left open cannot order one. */
export async function removeLines(tx: Services, userId: number, ids?: string[]): Promise<void> {
  if (ids?.length === 0) return;
  const all = tx.db.deleteFrom('cart_lines').where('user_id', '=', userId);
  const removed = await (ids ? all.where('id', 'in', ids) : all).returning('id').execute();
  await spendIds(
    tx,
    userId,
    removed.map(({ id }) => id),
    'removed',
  );
}

export async function fatesOf(services: Services, userId: number, ids: string[]): Promise<Map<string, Fate>> {
  if (ids.length === 0) return new Map();
  const rows = await services.db
    .selectFrom('spent_line_ids')
    .select(['id', 'fate'])
    .where('user_id', '=', userId)
    .where('id', 'in', ids)
    .execute();
  return new Map(rows.map(({ id, fate }) => [id, fate]));
}

import type { Revision } from '../../../../shared/api/orders/revision.ts';
import { isDeskCharge } from '../../../../shared/orders/revisions.ts';
import { fromJson, toJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import type { Bill } from '../../lines/charges.ts';
import { TYPED } from './changes.ts';

type Order = { id: number; revision: number };

/** Oldest first. */
export async function revisionsOf({ db }: Services, { id, revision }: Order): Promise<Revision[]> {
  if (revision === 0) return [];
  const rows = await db
    .selectFrom('order_revisions')
    .selectAll()
    .where('order_id', '=', id)
    .orderBy('number')
    .execute();
  return rows.map(({ order_id: _, changes, ...row }) => ({ ...row, changes: fromJson(changes) }));
}

/** Null for an order that was never revised. */
export async function originalBill({ db }: Services, { id, revision }: Order): Promise<Bill | null> {
  if (revision === 0) return null;
  const { bill } = await db
    .selectFrom('order_originals')
    .selectAll()
    .where('order_id', '=', id)
    .executeTakeFirstOrThrow();
  return fromJson(bill);
}

/** All that was typed can name a consumer. Sizes and amounts stay. */
export async function forgetRevisions(tx: Services, order: Order, erased: string): Promise<void> {
  const original = await originalBill(tx, order);
  if (!original) return;
  const { db } = tx;
  const lines = original.lines.map((line) => ({ ...line, reference: '', remark: '' }));
  await db
    .updateTable('order_originals')
    .set({ bill: toJson({ ...original, lines }) })
    .where('order_id', '=', order.id)
    .execute();
  for (const { number, changes } of await revisionsOf(tx, order)) {
    const bare = changes.map((change) => ({
      ...change,
      note: '',
      details: change.details.filter(({ code }) => !TYPED.includes(code)),
    }));
    await db
      .updateTable('order_revisions')
      .set({ reason: erased, changes: toJson(bare) })
      .where('order_id', '=', order.id)
      .where('number', '=', number)
      .execute();
  }
  for (const row of await db.selectFrom('order_charges').selectAll().where('order_id', '=', order.id).execute()) {
    const charge = fromJson(row.charge);
    if (!isDeskCharge(charge)) continue;
    await db
      .updateTable('order_charges')
      .set({ charge: toJson({ ...charge, reason: erased }) })
      .where('order_id', '=', order.id)
      .where('position', '=', row.position)
      .execute();
  }
}

import type { Progress } from '../../../shared/api/orders/orders.ts';
import { toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';

/** What the workshop has scanned. Call it under the order's lock. */
export async function setProgress({ db }: Services, id: number, scanned: Progress): Promise<void> {
  const progress = scanned.made > 0 ? toJson(scanned) : null;
  await db.updateTable('orders').set({ progress }).where('id', '=', id).execute();
}

import { piecesOf } from '../../../shared/workshop/pieces.ts';
import type { Services } from '../core/services.ts';
import { selectOrders } from '../orders/read-orders.ts';
import { scanPiece } from '../workshop/scan-piece.ts';
import { codeOf, loadWork } from '../workshop/work.ts';
import type { DemoIds } from './accounts.ts';

/** An order that is in production is half made. */
export async function fillWorkshop(tx: Services, ids: DemoIds): Promise<void> {
  const desk = { id: ids.users.beheer, impersonatorId: null };
  for (const order of await selectOrders(tx, null, { status: 'In productie' }).execute()) {
    const work = await loadWork(tx, order);
    for (const row of piecesOf(work.lines, 1, Math.floor(work.total / 2)))
      await scanPiece(tx, desk, { code: codeOf(work, row, row.piece), state: 'made' });
  }
}

import type { InputOf } from '../../../shared/api/endpoint.ts';
import type * as api from '../../../shared/api/workshop/workshop.ts';
import { leastState, type PieceState } from '../../../shared/orders/progress.ts';
import { isDelivered, type OrderStatus } from '../../../shared/orders/status.ts';
import { readCode } from '../../../shared/workshop/code.ts';
import { STATE_NAMES } from '../../../shared/workshop/texts.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict, found, invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { changeStatus } from '../orders/change-status.ts';
import { findOrder, selectOrders } from '../orders/read-orders.ts';
import { setProgress } from '../orders/set-progress.ts';
import { requireMakeable } from './selection.ts';
import { texts } from './texts.ts';
import { checkOf, loadWork, rank, scannedProgress, stateOf, toPiece, toWorkOrder, type Work } from './work.ts';

/** The state that every piece has reached by scans alone. */
function reached(work: Work): PieceState {
  const { total, made, sent } = scannedProgress(work);
  return sent === total ? 'sent' : made === total ? 'made' : 'open';
}

function statusFor({ order }: Work, state: PieceState): OrderStatus {
  if (state === 'sent') return order.delivery_method === 'pickup' ? 'Afhalen' : 'Verzonden';
  return state === 'made' ? 'Geproduceerd' : 'In productie';
}

/** The statuses that the order goes through. It goes back only as far as scans had brought it, a step at a time. */
function following(work: Work, before: PieceState, state: PieceState, back: boolean): OrderStatus[] {
  const { status } = work.order;
  const [least, now] = [leastState(status), reached(work)];
  if (!back) return rank(now) > rank(least) || least === 'open' ? [statusFor(work, now)] : [];
  if (rank(state) >= rank(least)) return [];
  if (isDelivered(status) || rank(before) < rank(least)) throw conflict(texts.heldByStatus(status));
  return now === 'made' ? ['Geproduceerd'] : ['Geproduceerd', 'In productie'];
}

async function mark(tx: Services, work: Work, piece: number, state: PieceState): Promise<void> {
  const order_id = work.order.id;
  await tx.db.deleteFrom('order_pieces').where('order_id', '=', order_id).where('piece', '=', piece).execute();
  work.marks.delete(piece);
  if (state !== 'open') {
    const row = { order_id, piece, state, delivery: null, marked_at: timestamp(tx) };
    await tx.db.insertInto('order_pieces').values(row).execute();
    work.marks.set(piece, row);
  }
  await setProgress(tx, order_id, scannedProgress(work));
}

export function scanPiece(
  services: Services,
  author: Author,
  { code: scanned, state, seen }: InputOf<typeof api.scanPiece>,
): Promise<api.Scan> {
  const code = readCode(scanned);
  if (!code) throw invalid('code', texts.noLabel);
  const { orderId: id, piece } = code;
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    const order = found(await selectOrders(tx, null).where('id', '=', id).executeTakeFirst(), texts.unknownLabel);
    const work = await loadWork(tx, order);
    const line = work.lines.find(({ first, last }) => first <= piece && piece <= last);
    if (!line || checkOf(work, line, piece) !== code.check)
      throw conflict(order.revision > 0 ? texts.outdatedLabel(order.number, order.revision) : texts.unknownLabel);
    requireMakeable(order);

    const was = stateOf(work, piece);
    const back = !!state && rank(state) < rank(was);
    if (state && state !== was && (seen || !back)) {
      if (seen && seen !== was) throw conflict(texts.overtaken(STATE_NAMES[was]));
      const before = reached(work);
      await mark(tx, work, piece, state);
      const details = { number: order.number, piece, piece_state: state };
      await record(tx, author, { action: 'order.piece_marked', subject_id: id, company_id: order.company_id, details });
      const steps = following(work, before, state, back);
      for (const status of steps)
        await changeStatus(tx, author, { id, status, companyId: null, quiet: status !== steps.at(-1) });
      work.order = await findOrder(tx, null, id);
    }
    return { piece: toPiece(work, line, piece), was, order: toWorkOrder(work) };
  });
}

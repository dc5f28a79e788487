import type { Selectable } from 'kysely';
import { withoutPrices } from '../../../shared/api/line.ts';
import type { Progress } from '../../../shared/api/orders/orders.ts';
import type { CutMaterial } from '../../../shared/api/workshop/materials.ts';
import type { Piece, WorkOrder, WorkRow } from '../../../shared/api/workshop/workshop.ts';
import { expectedDay } from '../../../shared/orders/lead-time.ts';
import { leastState, PIECE_STATES, type PieceState, progressAt } from '../../../shared/orders/progress.ts';
import { codeText } from '../../../shared/workshop/code.ts';
import { type Placed, pieceCount, pieceTitle, placeLines, sizesText } from '../../../shared/workshop/pieces.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { orderLines, type StoredOrder } from '../orders/read-orders.ts';
import { deliveriesOf } from './deliveries.ts';
import { frozenMaterials, makeDigest } from './materials.ts';
import type { PieceTable } from './tables.ts';

export interface WorkLine extends Placed {
  /** Of one piece. */
  materials: CutMaterial[] | null;
}

/** An order as the workshop knows it: without prices. */
export interface Work {
  order: StoredOrder;
  lines: WorkLine[];
  total: number;
  /** By the piece's number, ascending. */
  marks: Map<number, Selectable<PieceTable>>;
}

export async function loadWork(services: Services, order: StoredOrder): Promise<Work> {
  const materialsOf = await frozenMaterials(services, order.id);
  const lines = placeLines((await orderLines(services, order.id)).map(withoutPrices)).map((placed) => {
    const { line } = placed;
    const materials = materialsOf(line);
    const bag = line.part && materials?.map((row) => ({ ...row, quantity: line.quantity }));
    return { ...placed, materials: bag || materials };
  });
  const marks = services.db.selectFrom('order_pieces').selectAll().where('order_id', '=', order.id).orderBy('piece');
  const rows = await marks.execute();
  return { order, lines, total: pieceCount(lines), marks: new Map(rows.map((row) => [row.piece, row])) };
}

export const rank = (state: PieceState): number => PIECE_STATES.indexOf(state);

export function stateOf({ order, marks }: Work, piece: number): PieceState {
  const scanned = marks.get(piece)?.state ?? 'open';
  const least = leastState(order.status);
  return rank(scanned) > rank(least) ? scanned : least;
}

export function scannedProgress({ total, marks }: Work): Progress {
  return { total, made: marks.size, sent: [...marks.values()].filter(({ state }) => state === 'sent').length };
}

/** It changes with anything that the label says of the piece, and with nothing else. */
export function checkOf({ order, total }: Work, { line }: Placed, piece: number): string {
  const said = [order.number, piece, total, makeDigest(line), line.reference, line.part && line.quantity];
  return String(Number.parseInt(sha256(JSON.stringify(said)).slice(0, 12), 16) % 1e6).padStart(6, '0');
}

export function codeOf(work: Work, placed: Placed, piece: number): string {
  return codeText({ orderId: work.order.id, piece, check: checkOf(work, placed, piece) });
}

export function toPiece(work: Work, placed: WorkLine, number: number): Piece {
  const { line, materials } = placed;
  return {
    number,
    code: codeOf(work, placed, number),
    state: stateOf(work, number),
    title: pieceTitle(line),
    reference: line.reference,
    sizes: sizesText(line),
    materials,
  };
}

export function toWorkRow(work: Work): WorkRow {
  const { id, number, status, dealer_name, customer_name, delivery_method, revision } = work.order;
  return {
    ...{ id, number, status, dealer_name, customer_name, delivery_method, revision },
    due_date: expectedDay(work.order),
    progress: progressAt(status, scannedProgress(work)),
  };
}

export function toWorkOrder(work: Work): WorkOrder {
  const row = toWorkRow(work);
  const deliveries = deliveriesOf(work);
  return { ...row, deliveries, loose: deliveries.reduce((left, { count }) => left - count, row.progress.sent) };
}

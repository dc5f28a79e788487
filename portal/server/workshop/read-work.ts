import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import type { DeskQuery } from '../../../shared/api/office/desk-orders.ts';
import type * as api from '../../../shared/api/workshop/workshop.ts';
import { IN_WORKSHOP } from '../../../shared/orders/status.ts';
import { piecesOf } from '../../../shared/workshop/pieces.ts';
import { listPage } from '../core/db/list.ts';
import type { Services } from '../core/services.ts';
import { DESK_LIST } from '../office/desk/read-orders.ts';
import { findOrder, selectOrders } from '../orders/read-orders.ts';
import { loadWork, toPiece, toWorkRow, type Work } from './work.ts';

export async function findWork(services: Services, companyId: number | null, id: number): Promise<Work> {
  return loadWork(services, await findOrder(services, companyId, id));
}

export async function listWork(services: Services, input: DeskQuery): Promise<Page<api.WorkRow>> {
  const orders = selectOrders(services, input.company_id ?? null, input).where('status', 'in', IN_WORKSHOP);
  const page = await listPage(orders, input, DESK_LIST, (order) => order);
  const data: api.WorkRow[] = [];
  for (const order of page.data) data.push(toWorkRow(await loadWork(services, order)));
  return { ...page, data };
}

export async function listPieces(
  services: Services,
  { id, page = 1, per_page = 10 }: InputOf<typeof api.listPieces>,
): Promise<Page<api.Piece>> {
  const work = await findWork(services, null, id);
  const { total } = work;
  const data = piecesOf(work.lines, (page - 1) * per_page + 1, page * per_page).map((row) =>
    toPiece(work, row, row.piece),
  );
  const [from, to] = [data[0]?.number ?? null, data.at(-1)?.number ?? null];
  return { data, current_page: page, last_page: Math.max(1, Math.ceil(total / per_page)), per_page, total, from, to };
}

import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { type DeskOrder, updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { mergeEdit } from '../../core/http/edit.ts';
import { conflict } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { changeStatus } from '../../orders/change-status.ts';
import { findOrder } from '../../orders/read-orders.ts';
import { setSupplierBlock } from '../../orders/set-supplier-block.ts';
import { readDeskOrder } from './read-orders.ts';
import { texts } from './texts.ts';

export function updateOrder(
  services: Services,
  author: Author,
  { id, seen_status, ...given }: InputOf<typeof updateDeskOrder>,
): Promise<DeskOrder> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    const before = await findOrder(tx, null, id);
    const { status, ...block } = mergeEdit(updateDeskOrder.input, given, before);
    if (seen_status && ![seen_status, status].includes(before.status)) throw conflict(texts.overtaken(before.status));
    if (status) await changeStatus(tx, author, { id, status, companyId: null });
    // One notification is enough, unless there is a delivery date to tell.
    const told = status !== undefined && status !== before.status && !block.delivery_date_isp;
    await setSupplierBlock(tx, author, { id, ...block, quiet: told });
    return readDeskOrder(tx, id);
  });
}

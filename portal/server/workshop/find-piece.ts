import { assemblyPath } from '../../../shared/assembly/status.ts';
import { orderPath } from '../../../shared/orders/status.ts';
import { readCode } from '../../../shared/workshop/code.ts';
import { isDealerOf, jobIfSeen } from '../assembly/stored-job.ts';
import type { Actor } from '../core/actor.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { jobIdOfOrder } from '../orders/assembly-of.ts';
import { selectOrders } from '../orders/read-orders.ts';
import { texts } from './texts.ts';

/** The code gives no rights: it only says which record, so an outdated label still leads there. */
export async function findPiece(services: Services, actor: Actor, scanned: string): Promise<{ path: string }> {
  const id = readCode(scanned)?.orderId ?? 0;
  const order = found(await selectOrders(services, null).where('id', '=', id).executeTakeFirst(), texts.notYours);
  if (isDealerOf(actor, order)) return { path: orderPath(id) };
  const job = await jobIfSeen(services, actor, (await jobIdOfOrder(services, id)) ?? 0);
  return { path: assemblyPath(found(job, texts.notYours).id) };
}

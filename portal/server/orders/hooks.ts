import type { Selectable } from 'kysely';
import type { OrderDetails } from '../../../shared/api/orders/orders.ts';
import { assemblyHook } from '../assembly/order-hook.ts';
import type { OrderTable } from '../core/db/schema.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';

export type Order = Selectable<OrderTable>;

/** What another area does with orders. The first two run in the change's transaction, so a refusal undoes it. */
export interface OrderHook {
  placed?(tx: Services, author: Author, order: Order): Promise<unknown>;
  /** The order has its new status. */
  statusChanged?(tx: Services, author: Author, order: Order, from: string): Promise<unknown>;
  details?(services: Services, order: Order): Promise<Partial<Pick<OrderDetails, 'assembly_id' | 'assembly_user'>>>;
}

// biome-ignore format: one hook a line; its file imports only types from this folder, or the imports would be circular
export const orderHooks: OrderHook[] = [
  assemblyHook,
];

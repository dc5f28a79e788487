import { orderPath } from '../../../shared/orders/status.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { notify } from '../core/notify.ts';
import type { Services } from '../core/services.ts';
import type { StoredOrder } from './read-orders.ts';

/** On the home page of the user who ordered. */
export async function notifyDealer(tx: Services, order: StoredOrder, news: string): Promise<void> {
  const { user } = await contactAt(tx, order.company_id, order.user_id);
  if (user) await notify(tx, [user.id], news, orderPath(order.id));
}

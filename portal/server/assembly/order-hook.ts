import { holdOf } from '../../../shared/assembly/status.ts';
import type { OrderHook } from '../orders/hooks.ts';
import { activeUser } from './people.ts';
import { changeJob, findJob, jobIdOfOrder, withJob } from './stored-job.ts';
import { tellBoth, tellPartner } from './tell.ts';
import { news } from './texts.ts';

export const assemblyHook: OrderHook = {
  async statusChanged(services, author, order, from): Promise<void> {
    const cancelled = holdOf(order.status) === 'cancelled';
    const id = (cancelled || holdOf(from) === 'measuring') && (await jobIdOfOrder(services, order.id));
    if (!id) return;
    await withJob(services, null, id, async (tx, job) => {
      if (job.order_id === order.id) return tellPartner(tx, author, job, cancelled ? news.cancelled : news.released);
      if (job.status === 'installed') return;
      // The line that it would replace still does not fit.
      const again = await changeJob(tx, author, job, { action: 'replacement_cancelled', status: 'measuring_error' });
      await tellBoth(tx, author, again, news.replacementCancelled);
    });
  },

  async details(services, order): ReturnType<NonNullable<OrderHook['details']>> {
    const id = await jobIdOfOrder(services, order.id);
    return id
      ? { assembly_id: id, assembly_user: await activeUser(services, (await findJob(services, null, id)).user_id) }
      : {};
  },
};

import type { Page } from '../../../../shared/api/fields.ts';
import type { Delivery } from '../../../../shared/api/integrations/integrations.ts';
import type { Routine } from '../../core/area.ts';
import { type ListInput, listPage } from '../../core/db/list.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { conflict, found } from '../../core/http/errors.ts';
import { type Rate, throttle } from '../../core/http/throttle.ts';
import { enqueue } from '../../core/outbox/outbox.ts';
import { DAY, HOUR, MINUTE, type Services, timestamp } from '../../core/services.ts';
import { type Owner, ownedBy } from '../owner.ts';
import { texts } from '../texts.ts';
import { deliverWebhook, endWait, labelOf, queueMessage } from './deliver.ts';

const BY_HAND: Rate = { limit: 30, windowMs: MINUTE };

async function findWebhook({ db }: Services, owner: Owner, id: number): Promise<{ active: number }> {
  const query = db.selectFrom('webhooks').select('active').where('id', '=', id).where(ownedBy(owner));
  return found(await query.executeTakeFirst());
}

export async function listDeliveries(
  services: Services,
  owner: Owner,
  { id, ...input }: ListInput & { id: number },
): Promise<Page<Delivery>> {
  await findWebhook(services, owner, id);
  const query = services.db
    .selectFrom('webhook_deliveries')
    .select(['id', 'event', 'body', 'status', 'attempts', 'outcome', 'created_at'])
    .where('webhook_id', '=', id);
  return listPage(query, input, { id: 'id', sorts: { created_at: 'id' } }, (row) => row);
}

export async function ping(services: Services, owner: Owner, id: number): Promise<void> {
  await throttle(services, `webhooks ${owner}`, BY_HAND);
  await inTransaction(services, async (tx) => {
    await findWebhook(tx, owner, id);
    await queueMessage(tx, id, 'ping', {});
  });
}

export async function resend(services: Services, owner: Owner, id: number): Promise<void> {
  await throttle(services, `webhooks ${owner}`, BY_HAND);
  await inTransaction(services, async (tx) => {
    const update = tx.db
      .updateTable('webhook_deliveries')
      .set((eb) => ({ status: 'pending', round: eb('round', '+', 1) }))
      .where('id', '=', id)
      .where('webhook_id', 'in', tx.db.selectFrom('webhooks').select('id').where(ownedBy(owner)));
    const { round, webhook_id, event } = found(await update.returningAll().executeTakeFirst());
    const { active } = await findWebhook(tx, owner, webhook_id);
    if (!active && event !== 'ping') throw conflict(texts.paused);
    await endWait(tx, webhook_id);
    await enqueue(tx, deliverWebhook, { id, round }, labelOf(webhook_id));
  });
}

export const forgetDeliveries: Routine = {
  name: 'webhook-log',
  everyMs: HOUR,
  run: (services) =>
    services.db
      .deleteFrom('webhook_deliveries')
      .where('created_at', '<', timestamp(services, -30 * DAY))
      .where('status', '!=', 'pending')
      .execute(),
};

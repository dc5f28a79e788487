import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { enqueue, type Task } from '../../core/outbox/outbox.ts';
import { decrypt } from '../../core/secrets.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { texts } from '../texts.ts';
import { post } from './post.ts';

const PREFIX = 'whsec_';

export const newSigningSecret = (): string => PREFIX + randomBytes(32).toString('base64');

/** As https://www.standardwebhooks.com has them. */
function signedHeaders(secrets: string[], id: string, now: Date, body: string): Record<string, string> {
  const seconds = String(Math.floor(now.getTime() / 1000));
  const sign = (secret: string): string => {
    const key = Buffer.from(secret.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64')}`;
  };
  return {
    'content-type': 'application/json',
    'user-agent': 'Lamel',
    'webhook-id': id,
    'webhook-timestamp': seconds,
    'webhook-signature': secrets.map(sign).join(' '),
  };
}

export const deliverWebhook: Task<{ id: number; round: number }> = {
  kind: 'webhook',
  workers: 4,
  async run(services, { id, round }, attempt): Promise<void> {
    const delivery = await services.db
      .selectFrom('webhook_deliveries')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .select(['url', 'secret', 'old_secret', 'old_secret_until', 'active', 'message_id', 'event', 'body'])
      .where('webhook_deliveries.id', '=', id)
      .where('round', '=', round)
      .where('status', '=', 'pending')
      .executeTakeFirst();
    if (!delivery) return;
    const { url, secret, old_secret, old_secret_until, active, message_id, event, body } = delivery;
    const update = services.db.updateTable('webhook_deliveries').where('id', '=', id).where('round', '=', round);
    if (!active && event !== 'ping') {
      await update.set({ status: 'failed', outcome: texts.paused }).execute();
      return;
    }
    const valid = old_secret && (old_secret_until ?? '') > timestamp(services) ? [secret, old_secret] : [secret];
    const secrets = valid.map((stored) => decrypt(services.secret, stored));
    const headers = signedHeaders(secrets, message_id, services.now(), body);
    const { ok, outcome } = await post(services.config.webhooks, url, headers, body);
    const status = ok ? 'delivered' : attempt.last || event === 'ping' ? 'failed' : 'pending';
    await update.set((eb) => ({ status, outcome, attempts: eb('attempts', '+', 1) })).execute();
    if (status === 'pending') throw new Error(outcome);
  },
};

/** One receiver takes one worker at a time, so one that hangs does not hold up the others. */
export const labelOf = (webhookId: number): string => `webhook ${webhookId}`;

export async function queueMessage(tx: Services, webhook_id: number, event: string, data: object): Promise<void> {
  const created_at = timestamp(tx);
  const body = JSON.stringify({ type: event, timestamp: created_at, data });
  const message = { webhook_id, message_id: `msg_${randomUUID()}`, event, body, created_at };
  const delivery = await tx.db
    .insertInto('webhook_deliveries')
    .values({ ...message, status: 'pending', round: 1, attempts: 0 })
    .returning(['id', 'round'])
    .executeTakeFirstOrThrow();
  await enqueue(tx, deliverWebhook, delivery, labelOf(webhook_id));
}

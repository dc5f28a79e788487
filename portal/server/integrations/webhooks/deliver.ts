import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { inTransaction } from '../../core/db/transaction.ts';
import { enqueue, type Task, TryLater } from '../../core/outbox/outbox.ts';
import { watched } from '../../core/outside.ts';
import { decrypt } from '../../core/secrets.ts';
import { DAY, type Services, timestamp } from '../../core/services.ts';
import { texts } from '../texts.ts';
import { post } from './post.ts';
import { reportGivenUp, stopWebhook } from './tell-owner.ts';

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

/** Seconds or an HTTP date; at most a day ahead. */
function waitUntil(services: Services, retryAfter = ''): string | null {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - services.now().getTime();
  return ms > 0 ? timestamp(services, Math.min(ms, DAY)) : null;
}

export const deliverWebhook: Task<{ id: number; round: number }> = {
  kind: 'webhook',
  workers: 4,
  async run(services, { id, round }, attempt): Promise<void> {
    const delivery = await services.db
      .selectFrom('webhook_deliveries')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .select(['url', 'secret', 'old_secret', 'old_secret_until', 'active', 'message_id', 'event', 'body'])
      .select(['webhook_id', 'not_before'])
      .where('webhook_deliveries.id', '=', id)
      .where('round', '=', round)
      .where('status', '=', 'pending')
      .executeTakeFirst();
    if (!delivery) return;
    const { url, secret, old_secret, old_secret_until, active, message_id, event, body } = delivery;
    if (!active && event !== 'ping') {
      const update = services.db.updateTable('webhook_deliveries').where('id', '=', id).where('round', '=', round);
      await update.set({ status: 'failed', outcome: texts.paused }).execute();
      return;
    }
    const last = attempt.last || event === 'ping';
    // Its receiver's answer to one message holds for all of them.
    if (!last && delivery.not_before > timestamp(services)) throw new TryLater(texts.askedToWait, delivery.not_before);
    const valid = old_secret && (old_secret_until ?? '') > timestamp(services) ? [secret, old_secret] : [secret];
    const secrets = valid.map((stored) => decrypt(services.secret, stored));
    const headers = signedHeaders(secrets, message_id, services.now(), body);
    const { config } = services;
    const { ok, outcome, ...answer } = await watched(config, 'webhooks', () =>
      post(config.webhooks, url, headers, body),
    );
    const gone = answer.status === 410;
    const status = ok ? 'delivered' : last || gone ? 'failed' : 'pending';
    const not_before = ok ? null : waitUntil(services, answer.retryAfter);
    await inTransaction(services, async (tx) => {
      await tx.db
        .updateTable('webhook_deliveries')
        .set((eb) => ({ status, outcome, attempts: eb('attempts', '+', 1) }))
        .where('id', '=', id)
        .where('round', '=', round)
        .execute();
      const receiver = { id: delivery.webhook_id, url };
      if (not_before)
        await tx.db
          .updateTable('webhooks')
          .set({ not_before })
          .where('id', '=', receiver.id)
          .where('url', '=', url)
          .execute();
      if (gone) await stopWebhook(tx, receiver);
      else if (status === 'failed' && event !== 'ping') await reportGivenUp(tx, receiver, outcome);
    });
    if (status === 'pending') throw not_before ? new TryLater(outcome, not_before) : new Error(outcome);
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

/** An owner who changes a webhook, or sends a message again, wants it tried now. */
export async function endWait({ db }: Services, id: number): Promise<void> {
  await db.updateTable('webhooks').set({ not_before: '' }).where('id', '=', id).execute();
}

import { mask } from 'superstruct';
import type { Shape } from '../../../shared/api/endpoint.ts';
import { EVENT_DATA } from '../../../shared/api/integrations/v1.ts';
import { EVENTS, type WebhookEvent } from '../../../shared/api/scopes.ts';
import { fromJson } from '../core/db/values.ts';
import type { Author, Happening } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { queueMessage } from './webhooks/deliver.ts';

const ORDER_CHANGES = ['order.placed', 'order.status_changed', 'order.supplier_changed', 'quote.sizes_corrected'];

const isEvent = (action: string): action is WebhookEvent => action in EVENTS;

function quoteFacts({ db }: Services, id: number): Promise<object> {
  const quotes = db.selectFrom('quotes').select(['number', 'lead_id', 'total_cents']);
  return quotes.where('id', '=', id).executeTakeFirstOrThrow();
}

/** Tells other systems of a state change, in that change's transaction: by the feed of orders, and by webhook. */
async function announce(tx: Services, _: Author, happening: Happening): Promise<void> {
  const { action, subject_id: id, company_id, details } = happening;
  if (!id || !company_id) return;
  if (ORDER_CHANGES.includes(action)) {
    const change = { order_id: Number(details?.order_id ?? id), company_id, created_at: timestamp(tx) };
    await tx.db.insertInto('order_changes').values(change).execute();
  }
  if (!isEvent(action)) return;

  // The webhooks of the manufacturer can only have been given the events that are open to it.
  const webhooks = await tx.db
    .selectFrom('webhooks')
    .leftJoin('companies', 'companies.id', 'company_id')
    .select(['webhooks.id', 'events'])
    .where('webhooks.active', '=', 1)
    .where((eb) => eb('company_id', 'is', null).or(eb('company_id', '=', company_id).and('companies.active', '=', 1)))
    .execute();
  const listeners = webhooks.filter(({ events }) => fromJson(events).includes(action));
  if (listeners.length === 0) return;
  const facts = action === 'quote.accepted' ? await quoteFacts(tx, id) : { ...details, previous_status: details?.from };
  const data = mask({ id, company_id, ...facts }, EVENT_DATA[action] as Shape);
  for (const webhook of listeners) await queueMessage(tx, webhook.id, action, data);
}

export const announcements = Object.fromEntries(
  [...ORDER_CHANGES, ...Object.keys(EVENTS)].map((action) => [action, announce]),
);

import {
  adminIntegrations,
  type Delivery,
  dealerIntegrations,
  type Webhook,
} from '../../../../shared/api/integrations/integrations.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { bit, fromJson, type Json, toJson } from '../../core/db/values.ts';
import { mergeEdit } from '../../core/http/edit.ts';
import { found, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import { encrypt } from '../../core/secrets.ts';
import { DAY, type Services, timestamp } from '../../core/services.ts';
import { type Owner, ownedBy, requireRoom } from '../owner.ts';
import { texts } from '../texts.ts';
import { urlRefusal } from './addresses.ts';
import { newSigningSecret } from './deliver.ts';

type Settings = Pick<Webhook, 'url' | 'events'>;

function checked({ config }: Services, { url, events }: Settings): { url: string; events: Json<Webhook['events']> } {
  const refusal = urlRefusal(url, config.webhooks.privateRanges);
  if (refusal) throw invalid('url', refusal);
  if (events.length === 0) throw invalid('events', texts.noEvents);
  return { url, events: toJson([...new Set(events)]) };
}

/** The rest of a URL can be a secret. */
const named = (url: string): { name: string } => ({ name: new URL(url).host });

export async function listWebhooks({ db }: Services, owner: Owner): Promise<Webhook[]> {
  const rows = await db
    .selectFrom('webhooks')
    .select(['id', 'url', 'events', 'active'])
    .select((eb) =>
      eb
        .selectFrom('webhook_deliveries')
        .select('status')
        .whereRef('webhook_id', '=', 'webhooks.id')
        .orderBy('webhook_deliveries.id', 'desc')
        .limit(1)
        .$castTo<Delivery['status'] | null>()
        .as('last_status'),
    )
    .where(ownedBy(owner))
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, events: fromJson(row.events), active: row.active === 1 }));
}

export function createWebhook(
  services: Services,
  author: Author,
  company_id: Owner,
  input: Settings,
): Promise<{ id: number; secret: string }> {
  const secret = newSigningSecret();
  const stored = { ...checked(services, input), company_id, secret: encrypt(services.secret, secret) };
  return inTransaction(services, async (tx) => {
    await requireRoom(tx, 'webhooks', company_id);
    const { id } = await tx.db
      .insertInto('webhooks')
      .values({ ...stored, active: 1, created_at: timestamp(tx) })
      .returning('id')
      .executeTakeFirstOrThrow();
    const details = { ...named(input.url), events: input.events };
    await record(tx, author, { action: 'webhook.created', subject_id: id, company_id, details });
    return { id, secret };
  });
}

export function updateWebhook(
  services: Services,
  author: Author,
  company_id: Owner,
  given: Settings & { id: number; active?: boolean; base?: object },
): Promise<void> {
  const shape = (company_id === null ? adminIntegrations : dealerIntegrations).updateWebhook.input;
  return inTransaction(services, async (tx) => {
    await lock(tx, `webhook ${given.id}`);
    const before = found((await listWebhooks(tx, company_id)).find(({ id }) => id === given.id));
    const { id, active, ...input } = mergeEdit(shape, given, before);
    const changes = { ...checked(tx, input), active: active === undefined ? undefined : bit(active) };
    const update = tx.db.updateTable('webhooks').set(changes).where('id', '=', id).where(ownedBy(company_id));
    const now = found(await update.returning('active').executeTakeFirst());
    const details = { ...named(input.url), events: input.events, ...now };
    await record(tx, author, { action: 'webhook.changed', subject_id: id, company_id, details });
  });
}

/** The last secret signs too for a day, so the receiver can change over without refusing a message. */
export function renewSecret(
  services: Services,
  author: Author,
  company_id: Owner,
  id: number,
): Promise<{ secret: string }> {
  const secret = newSigningSecret();
  return inTransaction(services, async (tx) => {
    const update = tx.db
      .updateTable('webhooks')
      .set((eb) => ({
        secret: encrypt(tx.secret, secret),
        old_secret: eb.ref('secret'),
        old_secret_until: timestamp(tx, DAY),
      }))
      .where('id', '=', id)
      .where(ownedBy(company_id));
    const { url } = found(await update.returning('url').executeTakeFirst());
    await record(tx, author, { action: 'webhook.secret_renewed', subject_id: id, company_id, details: named(url) });
    return { secret };
  });
}

export function removeWebhook(services: Services, author: Author, company_id: Owner, id: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    const removal = tx.db.deleteFrom('webhooks').where('id', '=', id).where(ownedBy(company_id));
    const { url } = found(await removal.returning('url').executeTakeFirst());
    await record(tx, author, { action: 'webhook.removed', subject_id: id, company_id, details: named(url) });
  });
}

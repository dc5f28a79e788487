import { mayEnter } from '../../../../shared/api/access.ts';
import { fromJson } from '../../core/db/values.ts';
import { sendMail } from '../../core/mail/send-mail.ts';
import { notify } from '../../core/notify.ts';
import { record } from '../../core/record.ts';
import { DAY, type Services, timestamp } from '../../core/services.ts';
import type { Owner } from '../owner.ts';
import { texts } from '../texts.ts';

/** A webhook with the address that was tried, which its owner may have changed since. */
interface Receiver {
  id: number;
  url: string;
}

/** Those who can manage it. Only the host is named, since the rest of a URL can be a secret. */
async function tellOwner(tx: Services, owner: Owner, subject: string, text: string): Promise<void> {
  const active = tx.db.selectFrom('users').select(['id', 'email', 'roles']).where('active', '=', 1);
  const users = await (owner === null ? active : active.where('company_id', '=', owner)).execute();
  const [permission, path] =
    owner === null ? (['admin', '/beheer/koppelingen'] as const) : (['ordering', '/koppelingen'] as const);
  const company = { leads_enabled: false, quotes_enabled: false };
  const managers = users.filter(({ roles }) => mayEnter({ roles: fromJson(roles), company }, permission));
  if (owner !== null)
    await notify(
      tx,
      managers.map(({ id }) => id),
      `${subject}. ${text}`,
      path,
    );
  const blocks = [text, { button: texts.viewWebhooks, url: tx.config.publicUrl + path }];
  for (const { email } of managers) await sendMail(tx, { to: email, subject, blocks });
}

/** After a 410, with which a receiver says that it wants no more. */
export async function stopWebhook(tx: Services, { id, url }: Receiver): Promise<void> {
  const running = tx.db.updateTable('webhooks').where('id', '=', id).where('url', '=', url).where('active', '=', 1);
  const stopped = await running.set({ active: 0 }).returning('company_id').executeTakeFirst();
  if (!stopped) return;
  const name = new URL(url).host;
  await record(tx, null, { action: 'webhook.stopped', subject_id: id, ...stopped, details: { name } });
  await tellOwner(tx, stopped.company_id, texts.stopped(name), texts.stoppedText);
}

/** At most once a day. The webhook stays on, so that what happens meanwhile can still be sent again. */
export async function reportGivenUp(tx: Services, { id, url }: Receiver, outcome: string): Promise<void> {
  const due = tx.db.updateTable('webhooks').where('id', '=', id).where('told_at', '<', timestamp(tx, -DAY));
  const told = await due
    .set({ told_at: timestamp(tx) })
    .returning('company_id')
    .executeTakeFirst();
  if (told) await tellOwner(tx, told.company_id, texts.givenUp(new URL(url).host), texts.givenUpText(outcome));
}

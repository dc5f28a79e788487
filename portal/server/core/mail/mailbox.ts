import { getDemoAttachment, type KeptMail, listDemoMails } from '../../../../shared/api/mailbox.ts';
import { fromJson } from '../db/values.ts';
import { download } from '../http/download.ts';
import { found, notFound } from '../http/errors.ts';
import { type Route, route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { attachmentName, readAttachment } from './attachments.ts';
import { type Mail, mailTask } from './send-mail.ts';

const SHOWN = 100;

/** Anyone may read these, reset links included, so only the demo has them, and only while it sends nothing. */
async function keptMails(services: Services): Promise<(Mail & { id: number; created_at: string })[]> {
  if (!services.config.demo) throw notFound();
  if (services.config.smtpUrl) return [];
  const rows = await services.db
    .selectFrom('outbox')
    .select(['id', 'created_at', 'payload'])
    .where('kind', '=', mailTask.kind)
    .where('payload', 'is not', null)
    .orderBy('id', 'desc')
    .limit(SHOWN)
    .execute();
  return rows.flatMap(({ payload, ...row }) => (payload ? { ...(fromJson(payload) as Mail), ...row } : []));
}

export const mailboxRoutes: Route[] = [
  route(listDemoMails, async ({ services }) => {
    const mails: KeptMail[] = [];
    for (const { id, created_at, sender, to, replyTo, subject, blocks, attachments = [] } of await keptMails(
      services,
    )) {
      const names = await Promise.all(attachments.map((one) => attachmentName(services, one)));
      mails.push({ id, created_at, sender, to, reply_to: replyTo || null, subject, blocks, attachments: names });
    }
    return mails;
  }),
  route(getDemoAttachment, async ({ services, http, input }) => {
    const mail = (await keptMails(services)).find(({ id }) => id === input.id);
    return download(http, await readAttachment(services, found(mail?.attachments?.[input.place])));
  }),
];

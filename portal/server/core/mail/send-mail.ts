import type { SendMailOptions } from 'nodemailer';
import type { Config } from '../config.ts';
import { notify } from '../notify.ts';
import { enqueue, type Task } from '../outbox/outbox.ts';
import { record } from '../record.ts';
import { sign } from '../secrets.ts';
import type { Services } from '../services.ts';
import { readSettings } from '../settings.ts';
import { type Attachment, attachmentsFor } from './attachments.ts';
import { type MailContent, renderMail } from './render.ts';
import { texts } from './texts.ts';
import { transmit } from './transport.ts';

/** Whose mail it is, for when it cannot be delivered. Without one, only the sales desk sees that. */
export interface Origin {
  company_id: number | null;
  /** The page of its record, which then shows it. */
  path: string;
  /** Who is told, if they still work there. */
  user_id?: number | null;
  /** The customer whose address is corrected along with the mail's. Without one, the same mail cannot go elsewhere. */
  customer_id?: number;
}

export interface Mail extends MailContent {
  to: string;
  replyTo?: string;
  attachments?: Attachment[];
  origin?: Origin;
}

/** Addresses go as objects, so that nothing in them is parsed as a second recipient. */
export function messageOf({ mailFrom }: Config, mail: Mail): SendMailOptions {
  return {
    from: { name: mail.sender, address: mailFrom },
    to: { name: '', address: mail.to },
    replyTo: mail.replyTo ? { name: '', address: mail.replyTo } : undefined,
    subject: mail.subject,
    // Keeps out-of-office replies away (RFC 3834).
    headers: { 'Auto-Submitted': 'auto-generated' },
    ...renderMail(mail),
  };
}

export const mailTask: Task<Mail> = {
  kind: 'mail',
  // One can be waiting for a large attachment.
  workers: 2,
  keeps: ({ config }) => !config.smtpUrl,
  async run(services, mail, { id, number }): Promise<void> {
    const { smtpUrl, mailFrom } = services.config;
    if (!smtpUrl) return;
    const files = await attachmentsFor(services, mail.attachments ?? [], number);
    await transmit(services.config, smtpUrl, {
      ...messageOf(services.config, mail),
      // The same on a retry, so that a mailbox can tell a repeat.
      messageId: `<${sign(services.secret, 'mail', `${id} ${mail.to} ${mail.subject}`)}@${mailFrom.split('@')[1]}>`,
      attachments: files.map(({ name, mime, bytes }) => ({
        filename: name,
        contentType: mime,
        content: Buffer.from(bytes),
      })),
    });
  },
  async onFailed(tx, { origin, to, subject }): Promise<void> {
    if (!origin?.company_id) return;
    const { company_id, user_id, path } = origin;
    await record(tx, null, { action: 'mail.failed', company_id, details: { path } });
    const users = tx.db.selectFrom('users').select(['id', 'email']).where('company_id', '=', company_id);
    const user = await users
      .where('id', '=', user_id ?? 0)
      .where('active', '=', 1)
      .executeTakeFirst();
    const company = await tx.db.selectFrom('companies').select('email').where('id', '=', company_id).executeTakeFirst();
    const news = texts.notDelivered(subject, to);
    if (user) await notify(tx, [user.id], `${news} ${texts.checkAddress}`, path);
    const address = user?.email ?? company?.email;
    if (!address || address === to) return;
    const blocks = [news, texts.checkAddress, { button: texts.view, url: tx.config.publicUrl + path }];
    await sendMail(tx, { to: address, subject: texts.undelivered, blocks });
  },
};

/** Queues a mail in the caller's transaction. Without `sender` it speaks in the manufacturer's name. */
export async function sendMail(tx: Services, mail: Omit<Mail, 'sender'> & { sender?: string }): Promise<void> {
  const sender = mail.sender ?? (await readSettings(tx)).site_name;
  const { company_id, path } = mail.origin ?? {};
  await enqueue(tx, mailTask, { ...mail, sender }, `${mail.to}: ${mail.subject}`, { company_id, path });
}

/** Drops the mails about a record that have not got through, when they no longer hold or a new one takes their place. */
export async function dropUndelivered(tx: Services, path: string): Promise<void> {
  await tx.db
    .deleteFrom('outbox')
    .where('path', '=', path)
    .where('status', '!=', 'done')
    .where('attempts', '>', 0)
    .execute();
  // One that has yet to be tried still goes, but no longer speaks for the record.
  await tx.db.updateTable('outbox').set({ path: null }).where('path', '=', path).execute();
}

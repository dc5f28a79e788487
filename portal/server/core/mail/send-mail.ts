import { enqueue, type Task } from '../outbox/outbox.ts';
import { sign } from '../secrets.ts';
import type { Services } from '../services.ts';
import { readSettings } from '../settings.ts';
import { type Attachment, attachmentsFor } from './attachments.ts';
import { type MailContent, renderMail } from './render.ts';

export interface Mail extends MailContent {
  to: string;
  replyTo?: string;
  attachments?: Attachment[];
}

const TIMEOUT_MS = 20_000;

/** A password leaves this machine over TLS only, unless the URL says `?requireTLS=false`. */
export function needsTls(smtpUrl: string): boolean {
  const { username, hostname } = new URL(smtpUrl);
  return username !== '' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

export const mailTask: Task<Mail> = {
  kind: 'mail',
  keeps: ({ config }) => !config.smtpUrl,
  async run(services, mail, { id, number }): Promise<void> {
    const { smtpUrl, mailFrom } = services.config;
    if (!smtpUrl) return;
    const { createTransport } = await import('nodemailer');
    const files = await attachmentsFor(services, mail.attachments ?? [], number);
    const transport = createTransport({
      url: smtpUrl,
      requireTLS: needsTls(smtpUrl),
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
    // Addresses go as objects, so that nothing in them is parsed as a second recipient.
    await transport.sendMail({
      from: { name: mail.sender, address: mailFrom },
      to: { name: '', address: mail.to },
      replyTo: mail.replyTo ? { name: '', address: mail.replyTo } : undefined,
      subject: mail.subject,
      // Keeps out-of-office replies away (RFC 3834).
      headers: { 'Auto-Submitted': 'auto-generated' },
      // The same on a retry, so that a mailbox can tell a repeat.
      messageId: `<${sign(services.secret, 'mail', `${id} ${mail.to} ${mail.subject}`)}@${mailFrom.split('@')[1]}>`,
      ...renderMail(mail),
      attachments: files.map(({ name, mime, bytes }) => ({
        filename: name,
        contentType: mime,
        content: Buffer.from(bytes),
      })),
    });
  },
};

/** Queues a mail in the caller's transaction. Without `sender` it speaks in the manufacturer's name. */
export async function sendMail(tx: Services, mail: Omit<Mail, 'sender'> & { sender?: string }): Promise<void> {
  const sender = mail.sender ?? (await readSettings(tx)).site_name;
  await enqueue(tx, mailTask, { ...mail, sender }, `${mail.to}: ${mail.subject}`);
}

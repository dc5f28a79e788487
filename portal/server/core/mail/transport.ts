import { Socket } from 'node:net';
import type { SendMailOptions } from 'nodemailer';
import type { Config } from '../config.ts';
import { FailedForGood } from '../outbox/outbox.ts';
import { watched } from '../outside.ts';

/** A whole mail may take this many times what one answer may: a server can also hang by trickling. */
const STEPS = 6;

/** A password leaves this machine over TLS only, unless the URL says `?requireTLS=false`. */
export function needsTls(smtpUrl: string): boolean {
  const { username, hostname } = new URL(smtpUrl);
  return username !== '' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

function isAboutMail(error: unknown): boolean {
  const { responseCode, command = '' } = error as { responseCode?: number; command?: string };
  return responseCode !== undefined && ['RCPT TO', 'DATA'].includes(command);
}

/** A 5xx for this recipient or this message is final. One for our login or our own address passes when the operator mends it. */
export async function transmit(config: Config, smtpUrl: string, message: SendMailOptions): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const { mailMs } = config.timeouts;
  const socket = new Socket().on('error', () => {});
  const timer = setTimeout(() => socket.destroy(new Error('The mail server took too long')), STEPS * mailMs);
  const transport = createTransport({
    url: smtpUrl,
    socket,
    requireTLS: needsTls(smtpUrl),
    connectionTimeout: mailMs,
    greetingTimeout: mailMs,
    socketTimeout: mailMs,
  });
  try {
    await watched(config, 'mail', () => transport.sendMail(message), isAboutMail);
  } catch (error) {
    const { responseCode = 0, message: cause } = error as Error & { responseCode?: number };
    throw isAboutMail(error) && responseCode >= 500 ? new FailedForGood(cause) : error;
  } finally {
    clearTimeout(timer);
  }
}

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

/** What nodemailer adds to an error. */
export interface MailFailure extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

function isAboutMail(error: unknown): boolean {
  const { responseCode, command = '' } = error as MailFailure;
  return responseCode !== undefined && ['RCPT TO', 'DATA'].includes(command);
}

/**
 * Resolves with the mail server's last words. A 5xx for this recipient or this message is final. One for our login or
 * our own address passes when the operator mends it.
 */
export async function transmit(
  config: Config,
  smtpUrl: string,
  message: SendMailOptions,
  deadlineMs = Infinity,
): Promise<string> {
  const { createTransport } = await import('nodemailer');
  const { mailMs } = config.timeouts;
  const socket = new Socket().on('error', () => {});
  const timer = setTimeout(
    () => socket.destroy(new Error('The mail server took too long')),
    Math.min(STEPS * mailMs, deadlineMs),
  );
  const transport = createTransport({
    url: smtpUrl,
    socket,
    requireTLS: needsTls(smtpUrl),
    connectionTimeout: mailMs,
    greetingTimeout: mailMs,
    socketTimeout: mailMs,
  });
  try {
    return (await watched(config, 'mail', () => transport.sendMail(message), isAboutMail)).response ?? '';
  } catch (error) {
    const { responseCode = 0, message: words } = error as MailFailure;
    throw isAboutMail(error) && responseCode >= 500 ? new FailedForGood(words, { cause: error }) : error;
  } finally {
    clearTimeout(timer);
  }
}

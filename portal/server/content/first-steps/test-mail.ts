import { SLOW_TIMEOUT_MS } from '../../../../shared/api/client.ts';
import type { MailSetup, TestMailOutcome } from '../../../../shared/api/content/test-mail.ts';
import type { Actor } from '../../core/actor.ts';
import type { Config } from '../../core/config.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { throttle } from '../../core/http/throttle.ts';
import { messageOf } from '../../core/mail/send-mail.ts';
import { type MailFailure, transmit } from '../../core/mail/transport.ts';
import { FailedForGood } from '../../core/outbox/outbox.ts';
import { record } from '../../core/record.ts';
import { MINUTE, type Services } from '../../core/services.ts';
import { readSettings } from '../../core/settings.ts';
import { mailTexts as texts } from './texts.ts';

const RATE = { limit: 20, windowMs: 10 * MINUTE };
/** Before the page stops waiting. */
const DEADLINE_MS = SLOW_TIMEOUT_MS - 10_000;
const ANSWER_LENGTH = 500;

export function mailSetup({ smtpUrl, mailFrom }: Config): MailSetup {
  return { server: smtpUrl ? new URL(smtpUrl).host : null, from: mailFrom.endsWith('@example.com') ? null : mailFrom };
}

function explain({ code, command, responseCode }: MailFailure, from: string, to: string): string {
  if (code === 'ETLS') return texts.insecure;
  if (responseCode && responseCode < 500) return texts.later;
  if (code === 'EAUTH' || responseCode === 530) return texts.login;
  if (command === 'MAIL FROM') return texts.sender(from);
  if (command === 'RCPT TO') return texts.recipient(to);
  return responseCode ? texts.refused : texts.unreachable;
}

/** It takes the road of every mail, but not the outbox: someone is waiting for the answer. */
export async function testMail(services: Services, actor: Actor, to: string): Promise<TestMailOutcome> {
  const { config } = services;
  if (!config.smtpUrl) return { accepted: false, message: texts.noServer, answer: null };
  await throttle(services, `test mail ${actor.id}`, RATE);
  const sender = (await readSettings(services)).site_name;
  const blocks = [texts.body(sender), texts.spam, texts.checkLink, { button: texts.open, url: config.publicUrl }];
  const message = messageOf(config, { sender, to, subject: texts.subject, blocks });
  let answer: string;
  try {
    answer = await transmit(config, config.smtpUrl, message, DEADLINE_MS);
  } catch (error) {
    const failure = (error instanceof FailedForGood ? error.cause : error) as MailFailure;
    answer = (failure.response ?? failure.message).slice(0, ANSWER_LENGTH);
    return { accepted: false, message: explain(failure, config.mailFrom, to), answer };
  }
  await inTransaction(services, (tx) => record(tx, actor, { action: 'mail.tested' }));
  return { accepted: true, message: texts.accepted(to), answer: answer.slice(0, ANSWER_LENGTH) };
}

import { changeLines } from '../../../shared/orders/revisions.ts';
import { quoteNumber, quotePath } from '../../../shared/quotes/lifecycle.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { notify } from '../core/notify.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { revisionsOf } from '../orders/revisions/stored-revisions.ts';
import { lateness } from './lateness.ts';
import { tellAdviser } from './mails.ts';
import type { Sale } from './measuring/read-measuring.ts';
import { noteCancellation, noteRevision } from './shortfall.ts';
import { lateTexts, revisedTexts as texts } from './texts.ts';

// The signed quote and what the customer owes stay as they are, so the adviser must know when the order does not.

export async function warnOfRevision(tx: Services, sale: Sale, author: Author): Promise<void> {
  const { order, quote } = sale;
  const { company_id } = quote;
  const changes = (await revisionsOf(tx, order)).at(-1)?.changes ?? [];
  const short = await noteRevision(tx, sale, changes);
  await record(tx, author, {
    action: 'quote.order_revised',
    subject_id: quote.id,
    company_id,
    details: { order_id: order.id, order_number: order.number, revision: order.revision },
  });
  const { user, email } = await contactAt(tx, company_id, quote.user_id);
  const [subject, path] = [texts.subject(quoteNumber(quote)), quotePath(quote.id)];
  const warnings = [short && texts.short, await lateness(tx, sale)].flatMap((text) => text || []);
  if (user) await notify(tx, [user.id], [`${subject}.`, ...warnings].join(' '), path);
  const blocks = [
    texts.intro(order.number),
    ...changes.map((change) => changeLines(change).join('\n')),
    ...warnings,
    { button: texts.open, url: tx.config.publicUrl + path },
  ];
  if (email) await sendMail(tx, { to: email, subject, blocks });
}

export async function warnOfCancellation(tx: Services, sale: Sale, from: unknown): Promise<void> {
  await noteCancellation(tx, sale, from);
  await tellAdviser(tx, sale.quote, texts.cancelledSubject(quoteNumber(sale.quote)), texts.cancelled);
}

export async function warnIfLate(tx: Services, sale: Sale): Promise<void> {
  const late = await lateness(tx, sale);
  if (late) await tellAdviser(tx, sale.quote, lateTexts.subject(quoteNumber(sale.quote)), late);
}

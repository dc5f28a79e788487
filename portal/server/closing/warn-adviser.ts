import { changeLines } from '../../../shared/orders/revisions.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { notify } from '../core/notify.ts';
import { type Reaction, record } from '../core/record.ts';
import { revisionsOf } from '../orders/revisions/stored-revisions.ts';
import { revisedTexts as texts } from './texts.ts';

/** The signed quote and what the customer owes stay as they are, so the adviser must know that the order did not. */
export const warnAdviser: Reaction = async (tx, author, { subject_id, details = {} }) => {
  const id = subject_id ?? 0;
  const quote = await tx.db
    .selectFrom('closings')
    .innerJoin('quotes', 'quotes.id', 'closings.quote_id')
    .select(['quotes.id', 'number', 'revision', 'company_id', 'user_id'])
    .where('closings.order_id', '=', id)
    .executeTakeFirst();
  if (!quote) return;
  const { company_id } = quote;
  const revision = Number(details.revision);
  await record(tx, author, {
    action: 'quote.order_revised',
    subject_id: quote.id,
    company_id,
    details: { order_id: id, order_number: details.number, revision },
  });
  const { user, email } = await contactAt(tx, company_id, quote.user_id);
  const [subject, path] = [texts.subject(quoteNumber(quote)), `/offerte/${quote.id}`];
  if (user) await notify(tx, [user.id], `${subject}.`, path);
  const changes = (await revisionsOf(tx, { id, revision })).at(-1)?.changes ?? [];
  const what = changes.map((change) => changeLines(change).join('\n'));
  const blocks = [
    texts.intro(String(details.number)),
    ...what,
    { button: texts.open, url: tx.config.publicUrl + path },
  ];
  if (email) await sendMail(tx, { to: email, subject, blocks });
};

import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { notify } from '../core/notify.ts';
import type { Services } from '../core/services.ts';
import { payBlocks } from '../quotes/amount-due.ts';
import type { Letter } from '../quotes/letter.ts';
import { chargeMailRows, mailCustomer } from '../quotes/mail-customer.ts';
import { depositRows } from '../quotes/printed-terms.ts';
import { letterTexts } from '../quotes/texts.ts';
import { customerTexts, texts } from './texts.ts';

export const amountRows = (rows: [label: string, cents: number][]): [string, string][] =>
  rows.map(([label, cents]) => [label, formatEuro(cents)]);

export async function mailConfirmation(
  tx: Services,
  quote: Quote,
  letter: Letter,
  { pdf_path, deposit_cents }: { pdf_path: string; deposit_cents: number | null },
): Promise<void> {
  return mailCustomer(tx, quote, letter, {
    subject: customerTexts.subject(quoteNumber(quote), letter.seller.name),
    blocks: [
      customerTexts.thanks,
      {
        rows: [
          ...amountRows([[letterTexts.total, quote.total_cents]]),
          ...chargeMailRows(quote),
          ...amountRows(depositRows(quote.total_cents, deposit_cents)),
        ],
      },
      ...(quote.measuring_pending ? [customerTexts.measuring] : []),
      ...(await payBlocks(tx, quote.id, quote.customer.email, 'deposit')),
    ],
    attachments: [pdf_path],
  });
}

/** On the adviser's home page and by mail. For an adviser who has left, the company gets the mail. */
export async function tellAdviser(
  tx: Services,
  quote: Pick<Quote, 'id' | 'user_id' | 'company_id'>,
  news: string,
  more: string,
): Promise<void> {
  const path = `/offerte/${quote.id}`;
  const { user, email: to } = await contactAt(tx, quote.company_id, quote.user_id);
  if (user) await notify(tx, [user.id], `${news}. ${more}`, path);
  const link = { button: texts.viewQuote, url: tx.config.publicUrl + path };
  if (to) await sendMail(tx, { to, subject: news, blocks: [more, link] });
}

import type { OutputOf } from '../../../shared/api/endpoint.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import type * as api from '../../../shared/api/quotes/quotes.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { isFrozen, quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { throttle } from '../core/http/throttle.ts';
import type { MailBlock } from '../core/mail/render.ts';
import type { Author } from '../core/record.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { freezeQuote, type Issue, prepareIssue, requireAsShown } from './issue-quote.ts';
import { letterOf } from './letter.ts';
import { linkBlock } from './link.ts';
import { chargeMailRows, mailCustomer } from './mail-customer.ts';
import { moveQuote, reviseQuote, withQuote } from './move-quote.ts';
import { asNextIssue, frozenPdf } from './quote-pdf.ts';
import { readQuote } from './read-quote.ts';
import { letterTexts, texts } from './texts.ts';

const SEND_RATE = { limit: 200, windowMs: HOUR };

async function mailQuote(tx: Services, quote: Quote, sentBy: number, message?: string): Promise<void> {
  const letter = await letterOf(tx, quote);
  const { seller, intro, valid_until } = letter;
  const number = quoteNumber(quote);
  const blocks: MailBlock[] = [
    message || intro,
    {
      rows: [
        [letterTexts.number, number],
        [letterTexts.total, formatEuro(quote.total_cents)],
        ...chargeMailRows(quote),
        [letterTexts.validUntil, formatDate(valid_until)],
      ],
    },
    linkBlock(tx, quote),
    letterTexts.attached,
  ];
  await mailCustomer(
    tx,
    quote,
    letter,
    {
      subject: letterTexts.subject(number, seller.name),
      blocks: blocks.filter(Boolean),
      attachments: quote.pdf_path ? [quote.pdf_path] : [],
    },
    sentBy,
  );
}

/** Freezes a concept, or an expired quote as its next revision, and marks it sent. */
async function markSent(tx: Services, author: Author, quote: Quote, issue: Issue): Promise<void> {
  if (quote.expired) await reviseQuote(tx, author, quote);
  const concept: Quote = { ...asNextIssue(quote), status: 'Concept', expired: false };
  const details = await freezeQuote(tx, concept, issue);
  await moveQuote(tx, author, concept, 'send', { set: { sent_at: timestamp(tx) }, details });
}

export async function sendQuote(call: Call<typeof api.sendQuote>): Promise<OutputOf<typeof api.sendQuote>> {
  const { services, actor, input } = call;
  const key = { companyId: actor.company.id, id: input.id };
  const shown = await readQuote(services, key);
  const issue = isFrozen(shown) ? null : await prepareIssue(services, asNextIssue(shown));
  if (!issue && shown.status === 'Verstuurd') await frozenPdf(services, shown);
  await throttle(services, `quote mail ${key.companyId}`, SEND_RATE);

  return once(call, (services) =>
    withQuote(services, key, async (tx, quote) => {
      const answer = { status: 'succes', message: texts.sent(quote.customer.email) } as const;
      requireAsShown(quote, input.fingerprint);
      requireAsShown(quote, shown.fingerprint);
      // A twin of this call sent it while the PDF was being made.
      if (issue && quote.status === 'Verstuurd' && !quote.expired) return answer;
      if (issue && !isFrozen(quote)) await markSent(tx, actor, quote, issue);
      else await moveQuote(tx, actor, quote, 'resend', { set: { version: quote.version } });
      await mailQuote(tx, await readQuote(tx, key), actor.id, input.message);
      return answer;
    }),
  );
}

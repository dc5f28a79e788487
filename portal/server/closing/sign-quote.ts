import type { Context } from 'hono';
import type { Evidence } from '../../../shared/api/closing/closing.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { describeDevice } from '../accounts/device.ts';
import { conflict } from '../core/http/errors.ts';
import { exactAddress, throttle } from '../core/http/throttle.ts';
import type { Author } from '../core/record.ts';
import { sha256 } from '../core/secrets.ts';
import { MINUTE, type Services, timestamp } from '../core/services.ts';
import { freezeQuote, prepareIssue, requireAsShown } from '../quotes/issue-quote.ts';
import { letterOf } from '../quotes/letter.ts';
import { requireMove, withQuote } from '../quotes/move-quote.ts';
import { frozenPdf, storeQuotePdf } from '../quotes/quote-pdf.ts';
import { loadQuote } from '../quotes/stored-quote.ts';
import { letterTexts, texts as quoteTexts } from '../quotes/texts.ts';
import { acceptQuote } from './accept-quote.ts';
import { renderConfirmation, type Signed } from './confirmation.ts';
import { mailConfirmation, tellAdviser } from './mails.ts';
import { texts } from './texts.ts';

const SIGN_RATE = { limit: 30, windowMs: 10 * MINUTE };

interface Signing extends Omit<Signed, 'evidence'> {
  signers: Pick<Evidence, 'channel' | 'customer_name' | 'adviser_name' | 'account'>;
}

async function sentSha256(services: Services, quote: Quote): Promise<string | null> {
  await frozenPdf(services, quote);
  return (await loadQuote(services, { companyId: quote.company_id, id: quote.id })).pdf_sha256;
}

/**
 * Signs exactly the quote that was `shown`. The PDFs are made first; one transaction then checks that nothing has
 * changed, and accepts. Returns false when another call got there first, and then has changed nothing.
 */
export async function signQuote(
  { services, http, actor: author }: { services: Services; http: Context; actor: Author },
  shown: Quote,
  { signers, ...signing }: Signing,
): Promise<boolean> {
  requireMove(shown, 'accept');
  await throttle(services, `sign quote ${shown.id}`, SIGN_RATE);
  const issue = shown.status === 'Concept' ? await prepareIssue(services, shown) : null;
  const letter = issue?.letter ?? (await letterOf(services, shown));
  const evidence: Evidence = {
    ...signers,
    signed_at: timestamp(services),
    ip_address: exactAddress(http, services.config),
    device: describeDevice(http.req.header('user-agent')),
    quote_sha256: issue ? sha256(issue.pdf) : await sentSha256(services, shown),
  };
  const pdf = await renderConfirmation(services, shown, letter, { ...signing, evidence });

  return withQuote(services, { companyId: shown.company_id, id: shown.id }, async (tx, quote) => {
    requireAsShown(quote, shown.fingerprint);
    if (quote.status === 'Akkoord') return false;
    requireMove(quote, 'accept');
    // Sent in the meantime: its frozen PDF is then not the one that the evidence names.
    if (quote.status !== shown.status) throw conflict(quoteTexts.notAsShown);
    if (issue) await freezeQuote(tx, quote, issue);
    const confirmation = {
      deposit_cents: signing.deposit_cents,
      pdf_path: await storeQuotePdf(tx, quote, pdf, { title: letterTexts.confirmation }),
      pdf_sha256: sha256(pdf),
    };
    const order = await acceptQuote(tx, author, quote, { ...confirmation, evidence });
    await mailConfirmation(tx, { ...quote, status: 'Akkoord' }, letter, confirmation);
    if (evidence.channel === 'at_home') {
      const next = (quote.measuring_pending ? texts.waiting : texts.ordered)(order.number);
      await tellAdviser(tx, quote, texts.signedNews(evidence.customer_name, quoteNumber(quote)), next);
    }
    return true;
  });
}

import type { Evidence } from '../../../shared/api/closing/closing.ts';
import { printedCustomer } from '../../../shared/api/customers/customers.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { fromJson } from '../core/db/values.ts';
import { readStoredFile } from '../core/files/files.ts';
import type { Downloadable } from '../core/http/download.ts';
import { pdfFile } from '../core/pdf/files.ts';
import { pdfImage } from '../core/pdf/image.ts';
import type { Services } from '../core/services.ts';
import { type Letter, letterOf } from '../quotes/letter.ts';
import { renderQuote } from '../quotes/quote-pdf.ts';
import { readQuote } from '../quotes/read-quote.ts';
import type { QuoteKey } from '../quotes/stored-quote.ts';
import { letterTexts } from '../quotes/texts.ts';
import { loadClosing } from './read-closing.ts';
import { customerTexts as texts } from './texts.ts';

export interface Signed {
  evidence: Evidence;
  deposit_cents: number | null;
  /** As `takeSignature` gives them. */
  signatures: { customer?: Buffer; adviser?: Buffer };
}

export async function renderConfirmation(
  services: Services,
  quote: Quote,
  letter: Letter,
  { evidence, deposit_cents, signatures }: Signed,
): Promise<Buffer> {
  const { customer_name, adviser_name, signed_at } = evidence;
  const [customer, adviser] = await Promise.all(
    [signatures.customer, signatures.adviser].map((png) => png && pdfImage(png)),
  );
  const note = texts.digitally(signed_at);
  return renderQuote(
    services,
    { ...quote, customer: printedCustomer(quote.customer, customer_name) },
    { ...letter, date: dayOf(signed_at) },
    {
      title: letterTexts.confirmation,
      signers: [
        { role: letterTexts.customer, name: customer_name, note, image: customer },
        {
          role: letterTexts.seller(letter.seller.name),
          name: adviser_name ?? letter.adviser.name,
          note: adviser_name ? note : texts.offered,
          image: adviser,
        },
      ],
      deposit_cents: deposit_cents ?? 0,
      evidence: texts.evidence(quoteNumber(quote), evidence),
    },
  );
}

/** The PDF as it was signed. Demo data came without one, and gets one without ink. */
export async function confirmationPdf(services: Services, key: QuoteKey): Promise<Downloadable> {
  const { pdf_path, evidence, deposit_cents } = await loadClosing(services, key);
  if (pdf_path) return readStoredFile(services, pdf_path);
  const quote = await readQuote(services, key);
  const signed = { evidence: fromJson(evidence), deposit_cents, signatures: {} };
  const bytes = await renderConfirmation(services, quote, await letterOf(services, quote), signed);
  return pdfFile(`${letterTexts.confirmation} ${quoteNumber(quote)}`, bytes);
}

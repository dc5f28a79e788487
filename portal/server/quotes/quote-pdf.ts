import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { isFrozen, quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { texts as problems } from '../../../shared/quotes/texts.ts';
import { isUnpriced } from '../../../shared/quotes/totals.ts';
import { storeFile } from '../core/files/files.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { pdfFile, storedImage } from '../core/pdf/files.ts';
import { impressionSection } from '../core/pdf/impressions.ts';
import { renderPdf } from '../core/pdf/render.ts';
import { sha256 } from '../core/secrets.ts';
import { MINUTE, type Services } from '../core/services.ts';
import { QUOTE_PDF, QUOTE_PREVIEW, removeQuoteFiles } from './files.ts';
import { type Letter, letterOf } from './letter.ts';
import { withStoredQuote } from './move-quote.ts';
import { type DocumentOptions, quoteDocument } from './quote-document.ts';
import { shownImpressions } from './quote-photos.ts';
import { texts as messages, letterTexts as texts } from './texts.ts';

/** Three photos share the width of a page. */
const PHOTO_PIXELS = 700;
const PREVIEW_RATE = { limit: 60, windowMs: MINUTE };

/** Slow, so never inside a transaction. */
export async function renderQuote(
  services: Services,
  quote: Quote,
  letter: Letter,
  options?: DocumentOptions,
): Promise<Buffer> {
  const paths = quote.self_assembly ? [] : quote.assembly.images;
  const [logo = null, ...photos] = await Promise.all([
    storedImage(services, letter.logo_path),
    ...paths.map((path) => storedImage(services, path, PHOTO_PIXELS)),
  ]);
  const { impressions: placed, order_items: lines } = quote;
  const impressions = await impressionSection(services, shownImpressions(placed, lines), lines);
  const pictures = { logo, impressions, photos: photos.filter((photo) => photo !== null) };
  return renderPdf(quoteDocument(quote, letter, pictures, options));
}

/** Those who may see the quote may fetch it. */
export function storeQuotePdf(
  tx: Services,
  quote: Quote,
  bytes: Uint8Array,
  { kind = QUOTE_PDF, title = texts.quote } = {},
): Promise<string> {
  const file = pdfFile(`${title} ${quoteNumber(quote)}`, bytes);
  return storeFile(tx, { ...file, kind, owner_id: quote.id, company_id: quote.company_id });
}

/** The PDF of a quote that was sent or signed. One that came without it, as demo data does, gets it now. */
export async function frozenPdf(services: Services, quote: Quote): Promise<string> {
  if (quote.pdf_path) return quote.pdf_path;
  const pdf = await renderQuote(services, quote, await letterOf(services, quote));
  return withStoredQuote(services, { companyId: quote.company_id, id: quote.id }, async (tx, stored) => {
    if (stored.row.revision !== quote.revision) throw conflict(messages.notAsShown);
    if (stored.pdf_path) return stored.pdf_path;
    const frozen = { pdf_path: await storeQuotePdf(tx, quote, pdf), pdf_sha256: sha256(pdf) };
    await tx.db.updateTable('quote_contents').set(frozen).where('quote_id', '=', quote.id).execute();
    return frozen.pdf_path;
  });
}

/** The path of the PDF that was sent, or else of a new one, which replaces the last preview. */
export async function previewQuote(services: Services, quote: Quote): Promise<string> {
  if (isFrozen(quote) && quote.valid_until) return frozenPdf(services, quote);
  if (isUnpriced(quote)) throw invalid('order_items', problems.zeroPrice);
  await throttle(services, `quote preview ${quote.company_id}`, PREVIEW_RATE);
  const bytes = await renderQuote(services, asNextIssue(quote), await letterOf(services, quote), {
    watermark: texts.concept,
  });
  return withStoredQuote(services, { companyId: quote.company_id, id: quote.id }, async (tx) => {
    await removeQuoteFiles(tx, quote.id, [QUOTE_PREVIEW]);
    return storeQuotePdf(tx, quote, bytes, { kind: QUOTE_PREVIEW });
  });
}

/** An expired quote goes out again as a new revision. */
export function asNextIssue(quote: Quote): Quote {
  return quote.expired ? { ...quote, revision: quote.revision + 1 } : quote;
}

import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { problemsOf } from '../../../shared/quotes/problems.ts';
import { toJson } from '../core/db/values.ts';
import { conflict, HttpError } from '../core/http/errors.ts';
import { sha256 } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { QUOTE_PREVIEW, removeQuoteFiles } from './files.ts';
import { type Letter, letterOf } from './letter.ts';
import { assemblyPartners } from './people.ts';
import { readQuestions } from './questions/read-questions.ts';
import { renderQuote, storeQuotePdf } from './quote-pdf.ts';
import { freezeBill } from './stored-quote.ts';
import { texts } from './texts.ts';

/** A revision that is ready to be frozen. */
export interface Issue {
  letter: Letter;
  pdf: Buffer;
}

/** The wizard's own checks, so that a direct call cannot pass them by: 422 with the first message and every field. */
async function requireComplete(services: Services, quote: Quote): Promise<void> {
  const partners = await assemblyPartners(services, quote.company_id);
  const user_id = partners.find(({ id }) => id === quote.assembly.user_id)?.id ?? null;
  const problems = problemsOf({ ...quote, assembly: { ...quote.assembly, user_id } }, await readQuestions(services));
  const errors: Record<string, string[]> = {};
  for (const [field, message] of problems.flatMap(({ fields }) => Object.entries(fields)))
    errors[field] = [...(errors[field] ?? []), message];
  if (problems[0]) throw new HttpError(422, problems[0].message, { errors });
}

/** 409 unless the quote is still what was shown under this fingerprint. */
export function requireAsShown(quote: Quote, fingerprint: string | undefined): void {
  if (fingerprint !== undefined && fingerprint !== quote.fingerprint) throw conflict(texts.notAsShown);
}

/** The slow half of freezing a concept; call it before the transaction. */
export async function prepareIssue(services: Services, quote: Quote): Promise<Issue> {
  await requireComplete(services, quote);
  const letter = await letterOf(services, quote);
  return { letter, pdf: await renderQuote(services, quote, letter) };
}

/** The other half, within `withQuote` and after `requireAsShown`: stores the bill, the letter and the PDF as they are. */
export async function freezeQuote(
  tx: Services,
  quote: Quote,
  { letter, pdf }: Issue,
): Promise<{ pdf_path: string; pdf_sha256: string }> {
  const frozen = { pdf_path: await storeQuotePdf(tx, quote, pdf), pdf_sha256: sha256(pdf) };
  await removeQuoteFiles(tx, quote.id, [QUOTE_PREVIEW]);
  await freezeBill(tx, quote);
  await tx.db
    .updateTable('quote_contents')
    .set({ ...frozen, letter: toJson(letter) })
    .where('quote_id', '=', quote.id)
    .execute();
  await tx.db.updateTable('quotes').set({ valid_until: letter.valid_until }).where('id', '=', quote.id).execute();
  return frozen;
}

import { mayEnter } from '../../../shared/api/access.ts';
import { type FileRule, removeFile } from '../core/files/files.ts';
import type { Services } from '../core/services.ts';

export const QUOTE_PHOTO = 'quote-photo';
/** As it was sent or signed. */
export const QUOTE_PDF = 'quote-pdf';
export const QUOTE_PREVIEW = 'quote-preview';
export const QUOTE_FILES = [QUOTE_PHOTO, QUOTE_PDF, QUOTE_PREVIEW];

const seesQuote: FileRule = (_, actor, file) =>
  actor !== null && mayEnter(actor, 'quotes') && actor.company?.id === file.company_id;

export const quoteFileRules = Object.fromEntries(QUOTE_FILES.map((kind) => [kind, seesQuote]));

export async function removeQuoteFiles(tx: Services, id: number, kinds = QUOTE_FILES): Promise<void> {
  const files = await tx.db
    .selectFrom('files')
    .select('path')
    .where('kind', 'in', kinds)
    .where('owner_id', '=', id)
    .execute();
  for (const { path } of files) await removeFile(tx, path);
}

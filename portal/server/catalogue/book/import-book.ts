import {
  type BookEntry,
  type BookPreview,
  type importBook,
  MAX_BOOK_MEGABYTES,
} from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { changeDraft, readDraft, withDraft } from '../admin/draft.ts';
import { revisionOf } from '../items.ts';
import { BOOK_TEXTS as texts } from './texts.ts';
import { bytesOf, readApart } from './thread.ts';

const isOpen = ({ state, questions, faults }: BookEntry): boolean =>
  state !== 'skipped' && questions.length + faults.length > 0;

/** Previews workbooks; with the revision of that preview, takes in all of them or nothing. */
export async function importFiles(
  services: Services,
  author: Author,
  { files, answers = {}, revision }: InputOf<typeof importBook>,
): Promise<BookPreview> {
  if (files.length === 0) throw invalid('files', texts.noFiles);
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BOOK_MEGABYTES * 1e6) throw invalid('files', texts.tooLarge);
  const uploads = await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) })));
  const draft = await readDraft(services);
  const { preview, changes } = await readApart('book', uploads, draft, answers);
  const keys = [...changes.keys()];
  if (!revision) return preview;
  const open = preview.faults.length > 0 || preview.entries.some(isOpen);
  // After a lost answer nothing is left to change.
  if (keys.length === 0 && !open) return preview;
  if (revision !== preview.revision) throw conflict(texts.overtaken);
  if (open) throw invalid('files', texts.notReady);
  await withDraft(services, async (now, tx) => {
    if (keys.some((key) => revisionOf(now.items.get(key)) !== revisionOf(draft.items.get(key))))
      throw conflict(texts.overtaken);
    await changeDraft(tx, author, now, changes);
    await record(tx, author, { action: 'catalogue.imported', details: { changes: keys.length } });
  });
  return preview;
}

import {
  type BookEntry,
  type BookPreview,
  type ImportAnswers,
  type importBook,
  MAX_BOOK_MEGABYTES,
} from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import { sha256 } from '../../core/secrets.ts';
import type { Services } from '../../core/services.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { describeSheetFault, placeOf, SheetError } from '../../core/sheets/sheet.ts';
import { changeDraft, readDraft, withDraft } from '../admin/draft.ts';
import { changedKeys, revisionOf } from '../items.ts';
import type { Book, BookAnswers, Found } from './found.ts';
import { readOwnSheet } from './own-sheets.ts';
import { namesIn, planBook } from './plan-book.ts';
import { type BookFile, readBook } from './read-book.ts';
import { BOOK_TEXTS as texts } from './texts.ts';

/** The sheets of our own export are read by their marks, and all others are searched. */
async function readFiles(uploads: File[], answers: ImportAnswers): Promise<Book> {
  const own: Found[] = [];
  const files: BookFile[] = [];
  for (const [index, upload] of uploads.entries()) {
    const sheets = await readSheets(upload).catch((error) =>
      error instanceof SheetError ? null : Promise.reject(error),
    );
    const marked = (sheets ?? []).map((sheet, tab) => readOwnSheet(sheet, upload.name, `${index + 1}/own/${tab + 1}`));
    own.push(...marked.filter((found) => found !== null));
    files.push({ name: upload.name, content: sheets?.filter((_, tab) => !marked[tab]) ?? upload });
  }
  let book = await readBook(files, answers);
  // A file that was picked for one grid, list or table needs no guess at what it holds.
  const kind = (['grid', 'list', 'table'] as const).find((one) => answers.item?.startsWith(`${one}:`));
  const [only, more] = book.found;
  if (kind && only && !more && own.length === 0 && !answers.found?.[only.id]?.kind) {
    const told: BookAnswers = { ...answers, found: { [only.id]: { ...answers.found?.[only.id], kind } } };
    book = await readBook(files, told);
  }
  return { ...book, found: [...own, ...book.found] };
}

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
  const book = await readFiles(files, answers);
  const draft = await readDraft(services);
  const { entries, items } = await planBook(book.found, draft, answers);
  const keys = changedKeys(draft.items, items);
  const preview: BookPreview = {
    revision: sha256(keys.map((key) => [key, revisionOf(draft.items.get(key)), revisionOf(items.get(key))]).join('\n')),
    entries,
    faults: book.faults.map((fault) => ({
      place: [fault.file, placeOf(fault, 'nl')].filter(Boolean).join(', '),
      message: fault.cause.nl,
    })),
    unread: book.unread.map((fault) => `${fault.file}: ${describeSheetFault(fault, 'nl')}`),
    existing: namesIn(draft.catalogue),
  };
  if (!revision) return preview;
  const open = preview.faults.length > 0 || entries.some(isOpen);
  // After a lost answer nothing is left to change.
  if (keys.length === 0 && !open) return preview;
  if (revision !== preview.revision) throw conflict(texts.overtaken);
  if (open) throw invalid('files', texts.notReady);
  await withDraft(services, async (now, tx) => {
    if (keys.some((key) => revisionOf(now.items.get(key)) !== revisionOf(draft.items.get(key))))
      throw conflict(texts.overtaken);
    await changeDraft(
      tx,
      author,
      now,
      keys.map((key) => [key, items.get(key)]),
    );
    await record(tx, author, { action: 'catalogue.imported', details: { changes: keys.length } });
  });
  return preview;
}

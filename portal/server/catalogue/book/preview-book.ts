import type { BookPreview, ImportAnswers } from '../../../../shared/api/catalogue/admin.ts';
import { sha256 } from '../../core/secrets.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { describeSheetFault, placeOf, SheetError } from '../../core/sheets/sheet.ts';
import type { Draft } from '../admin/draft.ts';
import { changedKeys, type Item, revisionOf } from '../items.ts';
import type { Book, BookAnswers, Found } from './found.ts';
import { readOwnSheet } from './own-sheets.ts';
import { namesIn, planBook } from './plan-book.ts';
import { type BookFile, readBook } from './read-book.ts';

interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** The sheets of our own export are read by their marks, and all others are searched. */
async function readFiles(uploads: Upload[], answers: ImportAnswers): Promise<Book> {
  const own: Found[] = [];
  const files: BookFile[] = [];
  for (const [index, upload] of uploads.entries()) {
    const sheets = await readSheets(upload.bytes).catch((error) =>
      error instanceof SheetError ? null : Promise.reject(error),
    );
    const marked = (sheets ?? []).map((sheet, tab) => readOwnSheet(sheet, upload.name, `${index + 1}/own/${tab + 1}`));
    own.push(...marked.filter((found) => found !== null));
    files.push({ name: upload.name, content: sheets?.filter((_, tab) => !marked[tab]) ?? upload.bytes });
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

/** What workbooks hold, and the items of the draft that taking them in would change. */
export async function previewBook(
  uploads: Upload[],
  draft: Draft,
  answers: ImportAnswers,
): Promise<{ preview: BookPreview; changes: Map<string, Item | undefined> }> {
  const book = await readFiles(uploads, answers);
  const { entries, items } = planBook(book.found, draft, answers);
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
  return { preview, changes: new Map(keys.map((key) => [key, items.get(key)])) };
}

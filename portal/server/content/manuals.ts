import * as api from '../../../shared/api/content/content-admin.ts';
import { type listManuals, MAX_MANUAL_MEGABYTES, type Manual } from '../../../shared/api/content/manuals.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import { listPage, searchText } from '../core/db/list.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { removeFile, storeFile } from '../core/files/files.ts';
import { withoutNul } from '../core/http/body.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { pdfFile } from '../core/pdf/files.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { lockContent, stillThere } from './revision.ts';
import { texts } from './texts.ts';

const COLUMNS = ['id', 'name', 'category', 'pdf_path', 'size', 'updated_at'] as const;
const SORTS = { name: 'search', category: 'category', updated_at: 'updated_at' };

export function readManuals(services: Services, input: InputOf<typeof listManuals>): Promise<Page<Manual>> {
  const all = services.db.selectFrom('manuals').select(COLUMNS);
  const query = input.category ? all.where('category', '=', input.category) : all;
  return listPage(query, input, { sorts: SORTS, direction: 'asc', id: 'id', search: ['search'] }, (row) => row);
}

async function pdfOf(file: File): Promise<Buffer> {
  if (file.size === 0) throw invalid('file', texts.fileEmpty);
  if (file.size > MAX_MANUAL_MEGABYTES * 2 ** 20) throw invalid('file', texts.fileTooLarge(MAX_MANUAL_MEGABYTES));
  const bytes = Buffer.from(await file.arrayBuffer());
  // Readers accept some bytes before the header, and any after the end mark.
  if (!bytes.subarray(0, 1024).includes('%PDF-')) throw invalid('file', texts.notPdf);
  if (bytes.lastIndexOf('%%EOF') < 0) throw invalid('file', texts.pdfCut);
  return bytes;
}

function nameOf(file: File): string {
  const name = withoutNul(file.name).replace(/\.pdf$/i, '');
  return (
    name
      .replace(/[_\s]+/g, ' ')
      .normalize()
      .trim()
      .slice(0, 150) || 'Document'
  );
}

export async function saveManual(
  services: Services,
  author: Author,
  { id, file, ...given }: InputOf<typeof api.saveManual>,
): Promise<Manual> {
  const bytes = file && (await pdfOf(file));
  return inTransaction(services, async (tx) => {
    await lockContent(tx);
    const before = id
      ? stillThere(await tx.db.selectFrom('manuals').select(COLUMNS).where('id', '=', id).executeTakeFirst())
      : undefined;
    const { category, ...input } = mergeEdit(api.saveManual.input, given, before ?? {});
    const name = input.name || before?.name || (file ? nameOf(file) : '');
    const pdf_path = bytes ? await storeFile(tx, { ...pdfFile(name, bytes), kind: 'manual' }) : before?.pdf_path;
    if (!pdf_path) throw invalid('file', texts.noFile);
    if (before && bytes) await removeFile(tx, before.pdf_path);
    else if (before)
      await tx.db
        .updateTable('files')
        .set({ name: `${name}.pdf` })
        .where('path', '=', pdf_path)
        .execute();

    const size = bytes?.length ?? before?.size ?? 0;
    const values = { name, category, pdf_path, size, search: searchText(name), updated_at: timestamp(tx) };
    const write = before
      ? tx.db.updateTable('manuals').set(values).where('id', '=', before.id).returning(COLUMNS)
      : tx.db.insertInto('manuals').values(values).returning(COLUMNS);
    const saved = await write.executeTakeFirstOrThrow();
    await record(tx, author, { action: 'manual.saved', subject_id: saved.id, details: { name } });
    return saved;
  });
}

export async function removeManual(tx: Services, author: Author, id: number): Promise<void> {
  await lockContent(tx);
  const removed = await tx.db.deleteFrom('manuals').where('id', '=', id).returning(COLUMNS).executeTakeFirst();
  const { name, pdf_path } = stillThere(removed);
  await removeFile(tx, pdf_path);
  await record(tx, author, { action: 'manual.removed', subject_id: id, details: { name } });
}

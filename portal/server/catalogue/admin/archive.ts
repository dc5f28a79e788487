import type { importCatalogue } from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { Downloadable } from '../../core/http/download.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { UNREAD } from '../../core/sheets/texts.ts';
import { isZip, unzip } from '../../core/sheets/unzip.ts';
import { bytesOf, readApart } from '../book/thread.ts';
import { storeImages } from '../images.ts';
import { changedKeys, itemsOf, revisionOfAll } from '../items.ts';
import { readVersion } from '../live.ts';
import { type Folder, isCatalogueFile, SUBFOLDERS, withBarePictures } from '../read-folder.ts';
import { pictureFiles } from '../write-folder.ts';
import { changeDraft, readDraft, withDraft } from './draft.ts';
import { texts } from './texts.ts';
import { findVersion } from './versions.ts';

const INSIDE = new RegExp(`^(.*?/)??((?:${SUBFOLDERS})/.+|(?:parts|cases)\\.\\w+|charges\\.json)$`, 'i');
/** Folders, and the files that a system or an open spreadsheet leaves in them. */
const UNSEEN = /(^|\/)(\.|~\$|thumbs\.db$|desktop\.ini$|$)/i;

export async function exportArchive(services: Services, version?: number): Promise<Downloadable> {
  if (version) await findVersion(services, version);
  const catalogue = version ? await readVersion(services, version) : (await readDraft(services)).catalogue;
  const bytes = await readApart('zip', catalogue, await pictureFiles(services, catalogue));
  return { name: `catalogus-${version ? `versie-${version}` : 'concept'}.zip`, mime: 'application/zip', bytes };
}

/** People zip a folder's contents, or the folder itself. */
async function unpack(bytes: Uint8Array): Promise<{ folder: Folder; others: string[] }> {
  if (!isZip(bytes)) throw invalid('file', texts.notAZip);
  const split = (name: string): string[] => (name.length < 1000 && INSIDE.exec(name)?.slice(1)) || [];
  const others: string[] = [];
  const wanted = (name: string): boolean => {
    if (isCatalogueFile(split(name)[1] ?? '')) return true;
    if (!UNSEEN.test(name)) others.push(name);
    return false;
  };
  const files = [...(await unzip(bytes, wanted))];
  if (new Set(files.map(([name]) => split(name)[0])).size > 1) throw invalid('file', texts.severalFolders);
  return { folder: new Map(files.map(([name, content]) => [split(name)[1] ?? name, content])), others };
}

export async function importArchive(
  services: Services,
  author: Author,
  { file, revision }: InputOf<typeof importCatalogue>,
): Promise<OutputOf<typeof importCatalogue>> {
  const { folder, others } = await unpack(await bytesOf(file));
  const { catalogue, warnings } = await readApart('folder', await withBarePictures(folder));
  const items = itemsOf(catalogue);
  return withDraft(services, async (draft, tx) => {
    if (revisionOfAll(draft.items) !== revision) throw conflict(texts.changedMeanwhile(texts.theDraft));
    await storeImages(tx, catalogue.images ?? {});
    await changeDraft(
      tx,
      author,
      draft,
      changedKeys(draft.items, items).map((key) => [key, items.get(key)]),
    );
    const changes = changedKeys(draft.live, items).length;
    await record(tx, author, { action: 'catalogue.imported', details: { changes } });
    return {
      changes,
      warnings: [...(others.length > 0 ? [UNREAD.files(others).nl] : []), ...warnings],
    };
  });
}

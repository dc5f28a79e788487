import {
  ABSENT,
  type importParts,
  type listDraftParts,
  PARTS_ITEM,
  type PartRow,
  type PartsPreview,
  type saveDraftPart,
} from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import type { Part } from '../../../../shared/pricing/catalogue.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import { pageOf } from '../../core/db/list.ts';
import { conflict, invalid, invalidFields } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { cleanText, SheetError } from '../../core/sheets/sheet.ts';
import { mapCalmly } from '../../core/threads/breathe.ts';
import { bytesOf, readApart } from '../book/thread.ts';
import { learnRevision, revisionOf, withRevision } from '../items.ts';
import { PART_COLUMNS, partRows, readParts } from '../parts-sheet.ts';
import { changeDraft, type Draft, editItem, expectSeen, readDraft, withDraft } from './draft.ts';
import { asItem, byCode, keyOf, present, stateOfPart } from './merge-parts.ts';
import { texts } from './texts.ts';

export async function listParts(
  { catalogue, live }: Draft,
  { search = '', state, page = 1, per_page = 10 }: InputOf<typeof listDraftParts>,
): Promise<Page<PartRow>> {
  const before = byCode((live.get(PARTS_ITEM) ?? []) as Part[]);
  const isFound = searchFor(search);
  const matches = (part: Part): boolean =>
    isFound(part.code, part.name, ...part.category) && (!state || stateOfPart(before.get(keyOf(part)), part) === state);
  const parts = (await mapCalmly(catalogue.parts, (part) => matches(part) && part)).filter((part) => part !== false);
  const skipped = (page - 1) * per_page;
  const data = parts.slice(skipped, skipped + per_page).map((part) => present(part, before.get(keyOf(part))));
  return pageOf(data, parts.length, page, per_page);
}

/** Through the sheet reader, so that a form accepts exactly what an import does. */
function readPart({ code, name, category, unit, price, net }: InputOf<typeof saveDraftPart>): Part | undefined {
  const row = [code, name, category, unit, price, net ? 'ja' : 'nee'].map(cleanText);
  try {
    return readParts([{ name: null, rows: [partRows([])[0] as string[], row] }])[0];
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    const fields = Object.keys(PART_COLUMNS);
    throw invalidFields(
      Object.fromEntries(error.faults.map(({ column = 1, cause }) => [fields[column - 1], [cause.nl]])),
    );
  }
}

/** Saves or, without fields, removes one part. Editors of different parts do not get in each other's way. */
export function changePart(
  services: Services,
  author: Author,
  { code, revision }: { code: string; revision: string },
  fields?: InputOf<typeof saveDraftPart>,
): Promise<void> {
  const part = fields && readPart(fields);
  const key = keyOf(part ?? { code });
  return withDraft(services, async (draft, tx) => {
    const parts = byCode(draft.catalogue.parts);
    if (![revision, revisionOf(part)].includes(revisionOf(parts.get(key)))) {
      throw revision === ABSENT ? invalid('code', texts.codeTaken) : conflict(texts.changedMeanwhile(code));
    }
    // The form has a length's price per metre, and price rules go on counting in the unit of its list.
    const counted = part?.unit === 'MM' && parts.get(key)?.listed_per === 'mm';
    if (part) parts.set(key, counted ? { ...part, listed_per: 'mm' } : part);
    else parts.delete(key);
    const item = asItem(parts);
    await learnRevision(item);
    return editItem(tx, author, draft, PARTS_ITEM, item);
  });
}

export async function importPartsFile(
  services: Services,
  author: Author,
  { file, ...options }: InputOf<typeof importParts>,
): Promise<PartsPreview> {
  const { revision } = options;
  const { catalogue, items } = await readDraft(services);
  const { preview, next } = await readApart('parts', await bytesOf(file), catalogue.parts, options);
  const outcome = { ...preview, revision: revisionOf(items.get(PARTS_ITEM)) };
  if (!revision) return outcome;
  await withDraft(services, async (draft, tx) => {
    expectSeen(
      draft,
      [revision, outcome.revision].map((seen) => ({ item: PARTS_ITEM, revision: seen })),
    );
    await changeDraft(tx, author, draft, [[PARTS_ITEM, next && withRevision(...next)]]);
    const { added, changed, removed } = outcome;
    await record(tx, author, { action: 'catalogue.parts_imported', details: { added, changed, removed } });
  });
  return outcome;
}

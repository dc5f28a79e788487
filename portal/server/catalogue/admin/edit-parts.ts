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
import { listedPrice, soldPer } from '../../../../shared/pricing/parts.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import { pageOf } from '../../core/db/list.ts';
import { conflict, invalid, invalidFields } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { cleanText, MAX_ROWS, type Sheet, SheetError, type SheetFault } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { revisionOf } from '../items.ts';
import { MAX_PARTS_BYTES, PART_COLUMNS, type PartsOptions, partRows, readParts } from '../parts-sheet.ts';
import { listedUnit } from '../parts-unit.ts';
import { changeDraft, type Draft, editItem, expectSeen, readDraft, withDraft } from './draft.ts';
import { texts } from './texts.ts';

/** What a sheet holds under its headings, so that an export can always be read back. */
const MAX_PARTS = MAX_ROWS - 1;
/** The same for its text, beside which a file holds prices, units and markup. */
const MAX_TEXT_BYTES = 18_000_000;
const PREVIEW_ROWS = 100;

const keyOf = ({ code }: Pick<Part, 'code'>): string => code.toLowerCase();
const byCode = (parts: Part[]): Map<string, Part> => new Map(parts.map((part) => [keyOf(part), part]));

function stateOfPart(before: Part | undefined, after: Part): PartRow['state'] {
  if (!before) return 'new';
  const same =
    before.price === after.price &&
    before.name === after.name &&
    listedUnit(before) === listedUnit(after) &&
    !before.net === !after.net &&
    before.category.join('>') === after.category.join('>');
  return same ? 'live' : 'changed';
}

function present(part: Part, before: Part | undefined, state = stateOfPart(before, part)): PartRow {
  return {
    code: part.code,
    name: part.name,
    category: part.category.join(' > '),
    unit: part.unit === 'MM' ? 'meter' : 'stuk',
    ...(soldPer(part) && { per: listedUnit(part) }),
    price: listedPrice(part),
    ...(part.on_request && { on_request: true }),
    live_price: before && !before.on_request ? listedPrice(before) : null,
    net: part.net === true,
    state,
    revision: revisionOf(part),
  };
}

export function listParts(
  { catalogue, live }: Draft,
  { search = '', state, page = 1, per_page = 10 }: InputOf<typeof listDraftParts>,
): Page<PartRow> {
  const before = byCode((live.get(PARTS_ITEM) ?? []) as Part[]);
  const isFound = searchFor(search);
  const matches = (part: Part): boolean =>
    isFound(part.code, part.name, ...part.category) && (!state || stateOfPart(before.get(keyOf(part)), part) === state);
  const parts = catalogue.parts.filter(matches);
  const skipped = (page - 1) * per_page;
  const data = parts.slice(skipped, skipped + per_page).map((part) => present(part, before.get(keyOf(part))));
  return pageOf(data, parts.length, page, per_page);
}

function asItem(parts: Map<string, Part>): Part[] | undefined {
  if (parts.size > MAX_PARTS) throw invalid('file', texts.tooManyParts(MAX_PARTS));
  return parts.size > 0 ? [...parts.values()] : undefined;
}

/** At the most that a character takes in an export. */
function textBytes(parts: Map<string, Part>): number {
  const text = [...parts.values()].map(({ code, name, category }) => code + name + category.join(' > ')).join('');
  return Buffer.byteLength(text) + 5 * (text.match(/["&<>]/g)?.length ?? 0);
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
  return withDraft(services, (draft, tx) => {
    const parts = byCode(draft.catalogue.parts);
    if (![revision, revisionOf(part)].includes(revisionOf(parts.get(key)))) {
      throw revision === ABSENT ? invalid('code', texts.codeTaken) : conflict(texts.changedMeanwhile(code));
    }
    // The form has a length's price per metre, and price rules go on counting in the unit of its list.
    const counted = part?.unit === 'MM' && parts.get(key)?.listed_per === 'mm';
    if (part) parts.set(key, counted ? { ...part, listed_per: 'mm' } : part);
    else parts.delete(key);
    return editItem(tx, author, draft, PARTS_ITEM, asItem(parts));
  });
}

function preview(before: Map<string, Part>, after: Map<string, Part>): Omit<PartsPreview, 'revision' | 'unread'> {
  const groups = { suspect: [], removed: [], changed: [], new: [], live: [] } as Record<
    PartRow['state'] | 'suspect',
    Part[]
  >;
  for (const [key, part] of after) {
    const was = before.get(key);
    const jumps =
      was &&
      (soldPer(was) !== soldPer(part) ||
        was.unit !== part.unit ||
        Math.abs(Math.log2(Number(part.price) / Number(was.price))) >= 1);
    groups[jumps ? 'suspect' : stateOfPart(was, part)].push(part);
  }
  for (const [key, part] of before) if (!after.has(key)) groups.removed.push(part);
  const rows = (['suspect', 'removed', 'changed', 'new'] as const).flatMap((group) =>
    groups[group].slice(0, PREVIEW_ROWS).map((part) => ({
      part: present(part, before.get(keyOf(part)), group === 'suspect' ? 'changed' : group),
      suspect: group === 'suspect',
    })),
  );
  return {
    added: groups.new.length,
    changed: groups.changed.length + groups.suspect.length,
    same: groups.live.length,
    removed: groups.removed.length,
    suspects: groups.suspect.length,
    rows: rows.slice(0, PREVIEW_ROWS),
  };
}

/** The draft's parts with those of a sheet laid over them, or in their place. Throws a `SheetError`. */
export function mergeParts(
  sheets: Sheet[],
  { catalogue }: Draft,
  options: PartsOptions,
  replace = false,
): { next: Part[] | undefined; outcome: ReturnType<typeof preview> } {
  const known = byCode(catalogue.parts);
  const read = readParts(sheets, { ...options, known });
  const after = byCode(replace ? read : [...catalogue.parts, ...read]);
  const next = asItem(after);
  if (textBytes(after) > Math.max(MAX_TEXT_BYTES, textBytes(known)))
    throw invalid('file', texts.tooMuchText(MAX_TEXT_BYTES));
  return { next, outcome: preview(known, after) };
}

export async function importPartsFile(
  services: Services,
  author: Author,
  input: InputOf<typeof importParts>,
): Promise<PartsPreview> {
  const { file, sheet, decimal, vat_included, replace, revision } = input;
  const sheets = await readSheets(file, { maxBytes: MAX_PARTS_BYTES });
  const before = await readDraft(services);
  const unread: SheetFault[] = [];
  const { next, outcome: counts } = mergeParts(
    sheets,
    before,
    { sheet, decimal, vatIncluded: vat_included, unread },
    replace,
  );
  const outcome = { ...counts, unread: unreadInDutch(unread), revision: revisionOf(before.items.get(PARTS_ITEM)) };
  if (!revision) return outcome;
  await withDraft(services, async (draft, tx) => {
    expectSeen(
      draft,
      [revision, outcome.revision].map((seen) => ({ item: PARTS_ITEM, revision: seen })),
    );
    await changeDraft(tx, author, draft, [[PARTS_ITEM, next]]);
    const { added, changed, removed } = outcome;
    await record(tx, author, { action: 'catalogue.parts_imported', details: { added, changed, removed } });
  });
  return outcome;
}

import type { importParts, PartRow, PartsPreview } from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Part } from '../../../../shared/pricing/catalogue.ts';
import { listedPrice, soldPer } from '../../../../shared/pricing/parts.ts';
import { invalid } from '../../core/http/errors.ts';
import { readSheets } from '../../core/sheets/read.ts';
import { MAX_ROWS, type Sheet, type SheetFault } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { learnRevision, revisionOf } from '../items.ts';
import { MAX_PARTS_BYTES, type PartsOptions, readParts } from '../parts-sheet.ts';
import { listedUnit } from '../parts-unit.ts';
import { texts } from './texts.ts';

/** What a sheet holds under its headings, so that an export can always be read back. */
const MAX_PARTS = MAX_ROWS - 1;
/** The same for its text, beside which a file holds prices, units and markup. */
const MAX_TEXT_BYTES = 18_000_000;
const PREVIEW_ROWS = 100;

export const keyOf = ({ code }: Pick<Part, 'code'>): string => code.toLowerCase();
export const byCode = (parts: Part[]): Map<string, Part> => new Map(parts.map((part) => [keyOf(part), part]));

export function stateOfPart(before: Part | undefined, after: Part): PartRow['state'] {
  if (!before) return 'new';
  const same =
    before.price === after.price &&
    before.name === after.name &&
    listedUnit(before) === listedUnit(after) &&
    !before.net === !after.net &&
    before.category.join('>') === after.category.join('>');
  return same ? 'live' : 'changed';
}

export function present(part: Part, before: Part | undefined, state = stateOfPart(before, part)): PartRow {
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

export function asItem(parts: Map<string, Part>): Part[] | undefined {
  if (parts.size > MAX_PARTS) throw invalid('file', texts.tooManyParts(MAX_PARTS));
  return parts.size > 0 ? [...parts.values()] : undefined;
}

/** At the most that a character takes in an export. */
function textBytes(parts: Map<string, Part>): number {
  let bytes = 0;
  for (const { code, name, category } of parts.values()) {
    const text = code + name + category.join(' > ');
    bytes += Buffer.byteLength(text) + 5 * (text.match(/["&<>]/g)?.length ?? 0);
  }
  return bytes;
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

/** Parts with those of a sheet laid over them, or in their place. Throws a `SheetError`. */
export function mergeParts(
  sheets: Sheet[],
  parts: Part[],
  options: PartsOptions,
  replace = false,
): { next: Part[] | undefined; outcome: ReturnType<typeof preview> } {
  const known = byCode(parts);
  const read = readParts(sheets, { ...options, known });
  const after = byCode(replace ? read : [...parts, ...read]);
  const next = asItem(after);
  if (textBytes(after) > Math.max(MAX_TEXT_BYTES, textBytes(known)))
    throw invalid('file', texts.tooMuchText(MAX_TEXT_BYTES));
  return { next, outcome: preview(known, after) };
}

/** The same for a file. The parts come back, with their revision, only when they are to be stored. */
export async function readPartsFile(
  file: Uint8Array,
  parts: Part[],
  { sheet, decimal, vat_included, replace, revision }: Omit<InputOf<typeof importParts>, 'file'>,
): Promise<{ preview: Omit<PartsPreview, 'revision'>; next?: [Part[], revision: string] }> {
  const unread: SheetFault[] = [];
  const { next, outcome } = await readSheets(file, { maxBytes: MAX_PARTS_BYTES }).then((sheets) =>
    mergeParts(sheets, parts, { sheet, decimal, vatIncluded: vat_included, unread }, replace),
  );
  if (revision) await learnRevision(next);
  return {
    preview: { ...outcome, unread: unreadInDutch(unread) },
    ...(revision && next && { next: [next, revisionOf(next)] }),
  };
}

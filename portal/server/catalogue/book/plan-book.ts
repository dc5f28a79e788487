import { posix } from 'node:path';
import {
  type BookEntry,
  type BookPreview,
  type EntryAnswers,
  type ImportAnswers,
  PARTS_ITEM,
} from '../../../../shared/api/catalogue/admin.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { slugOf } from '../../../../shared/text/slug.ts';
import { describeSheetFault, placeOf } from '../../core/sheets/sheet.ts';
import type { Draft } from '../admin/draft.ts';
import { catalogueOf, changedKeys, type Items, nameIn, revisionOf, withItems } from '../items.ts';
import { namesake } from './fit.ts';
import type { Found } from './found.ts';
import { isUntouched, ownRevision } from './own-sheets.ts';
import { type Plan, type Planning, questionsOf } from './plan.ts';
import { planGrid } from './plan-grid.ts';
import { orFaults, planCases, planList, planParts, planTable } from './plan-rows.ts';
import { planSurcharges } from './surcharge-sheet.ts';
import { BOOK_TEXTS as texts } from './texts.ts';

type Names = BookPreview['existing'];

const PLANS: Record<Found['kind'], (planning: Planning) => Plan> = {
  grid: planGrid,
  list: planList,
  table: planTable,
  parts: planParts,
  cases: planCases,
  amounts: planSurcharges,
};

export function namesIn({ grids, lists = {}, tables = {} }: Catalogue): Names {
  const sorted = (named: object): string[] =>
    Object.keys(named).sort((a, b) => a.localeCompare(b, 'nl', { numeric: true }));
  return { grid: sorted(grids), list: sorted(lists), table: sorted(tables) };
}

const isNamed = (kind: Found['kind']): kind is keyof Names => kind === 'grid' || kind === 'list' || kind === 'table';

/** A name as a file can have it, and as a formula can hold that of a list or table. */
function storable({ name, slug, kind }: Found): string {
  const words = gridTitle(name).replace(
    kind === 'grid' ? /[^\p{L}\p{N} ._()+,&-]+/gu : /[^\p{L}\p{N} ._+&-]+/gu,
    (signs) => (signs === '/' ? '-' : ' '),
  );
  const clean =
    words
      .replace(/\s+/g, ' ')
      .replace(/^[^\p{L}\p{N}]+/u, '')
      .slice(0, 90)
      .trim() || slug;
  return kind === 'grid' ? `${clean}.csv` : clean;
}

/** What it replaces unless the user says otherwise: what it was exported from or picked for, or else its namesake. */
function proposeTarget(found: Found, all: Found[], names: string[], own: EntryAnswers, picked?: string): string | null {
  const meant = found.own?.item ?? (all.filter(({ kind }) => kind === found.kind).length === 1 ? picked : undefined);
  if (meant?.startsWith(`${found.kind}:`) && names.includes(nameIn(meant))) return nameIn(meant);
  const alone = all.filter(({ id }) => id.split('/')[0] === found.id.split('/')[0]).length === 1;
  const file = alone && !own.name ? posix.parse(found.places[0]?.file ?? '').name : '';
  return namesake(found.name, names) ?? namesake(file, names);
}

function placeIn({ places }: Found): string {
  const [{ file = '', sheet = null } = {}] = places;
  return [file, sheet, places.map(({ range }) => range).join(', ')].filter(Boolean).join(' › ');
}

/** Where each thing in a book goes and what it would change there, and the draft's items as they would then be. */
export function planBook(all: Found[], start: Draft, given: ImportAnswers): { entries: BookEntry[]; items: Items } {
  const { found: byId = {}, item: picked, ...shared } = given;
  const existing = namesIn(start.catalogue);
  const entries: BookEntry[] = [];
  let draft = start;
  for (const found of all) {
    const { id, kind } = found;
    const own = byId[id] ?? {};
    const answers = { ...shared, ...own };
    const names = isNamed(kind) ? existing[kind] : [];
    const wanted = own.into ?? proposeTarget(found, all, names, own, picked);
    const into = wanted && names.includes(wanted) ? wanted : null;
    const name = isNamed(kind) ? (into ?? storable({ ...found, name: own.name || found.name })) : null;
    const item = name ? `${kind}:${name}` : kind === 'parts' ? PARTS_ITEM : null;

    // A new one, also a second for the same place, is planned against the draft as it was.
    const base = name ? start : draft;
    const untouched = found.own && found.own.item === (item ?? kind) && isUntouched(found, start);
    const plan: Plan = untouched
      ? { changes: new Map() }
      : orFaults(() => PLANS[kind]({ found, draft: base, answers, item: item ?? '' }));
    const next = plan.changes ? withItems(base.items, plan.changes, plan.changes.keys()) : base.items;
    const keys = changedKeys(base.items, next);
    const questions = (plan.questions ?? questionsOf(found)).filter(({ ask }) => ask !== 'name' || !into);
    const same = !!plan.changes && keys.length === 0;

    const taken = name && !into && !same && names.some((other) => slugOf(gridTitle(other)) === slugOf(gridTitle(name)));
    if (taken) questions.push({ ask: 'name', text: texts.ask.nameTaken });
    const stale =
      found.own && !same && (into || kind === 'parts') && found.own.revision !== ownRevision(found.own.item, start);
    if (stale && answers.overwrite === undefined) questions.push({ ask: 'overwrite', text: texts.ask.overwrite });
    const skipped = own.skip || (stale && answers.overwrite === false && own.skip === undefined);
    const drafted =
      into &&
      item &&
      !same &&
      start.live.has(item) &&
      revisionOf(start.live.get(item)) !== revisionOf(start.items.get(item));

    entries.push({
      id,
      kind,
      name: name && !into ? gridTitle(name) : found.name,
      place: placeIn(found),
      item,
      into,
      state: skipped ? 'skipped' : same ? 'same' : name && !into ? 'new' : 'changed',
      summary: plan.summary ?? [],
      warnings: [...(plan.warnings ?? []), ...(drafted ? [texts.warn.drafted] : [])],
      notes: [
        ...(plan.notes ?? []),
        ...(untouched ? [] : found.doubts).map((doubt) => describeSheetFault({ ...doubt, sheet: null }, 'nl')),
      ],
      remarks: found.remarks,
      questions,
      settings: found.own || kind === 'amounts' ? {} : { kind, ...plan.settings },
      faults: [...(untouched ? [] : found.faults), ...(plan.faults ?? [])].map((fault) => ({
        place: placeOf(fault, 'nl'),
        message: fault.cause.nl,
      })),
      grid: plan.grid,
      rows: plan.rows,
    });
    if (skipped || keys.length === 0) continue;
    const items = withItems(draft.items, next, keys);
    draft = { ...draft, items, catalogue: catalogueOf(items) };
  }

  // As files, names that differ in letter case or punctuation alone would be one.
  const kept = entries.filter(({ kind, state }) => isNamed(kind) && state !== 'skipped');
  const spot = ({ kind, into, name }: BookEntry): string => `${kind} ${into ?? (slugOf(name) || name)}`;
  for (const entry of kept) {
    if (kept.some((other) => other !== entry && spot(other) === spot(entry)))
      entry.questions.push({ ask: entry.into ? 'into' : 'name', text: texts.ask.twice });
  }
  return { entries, items: draft.items };
}

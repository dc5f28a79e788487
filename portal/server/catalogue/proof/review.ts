import {
  CHARGES_ITEM,
  casesItem,
  type DraftFinding,
  PARTS_ITEM,
  productItem,
} from '../../../../shared/api/catalogue/admin.ts';
import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import type { ItemAmounts, Review } from '../../../../shared/api/catalogue/proof.ts';
import { PART } from '../../../../shared/api/line.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import { PRICE } from '../../../../shared/catalogue/texts.ts';
import { CAUSES } from '../../../../shared/engine/causes.ts';
import { changedKeys, type Items, isGrid, isProduct, nameIn, withItems } from '../items.ts';
import { effectOnCharges } from './charge-effects.ts';
import { doubtsOf, type Evidence } from './doubts.ts';
import { type Edition, editionOf } from './edition.ts';
import { type Effect, effectOn, effectOnParts, type Ordered } from './effects.ts';
import { findingsOf } from './findings.ts';
import { amountsBetween } from './item-amounts.ts';
import { judge, sharesOf, toRow, trendOf } from './outliers.ts';
import { carryOver } from './plan.ts';
import { createMemory } from './remember.ts';
import { runCasesOf } from './run-cases.ts';
import type { Interest } from './spread.ts';
import { texts } from './texts.ts';

export interface ReviewJob {
  live: Items;
  next: Items;
  planned?: Items;
  ordered: Ordered[];
  overrules: string[];
  /** Products done, and of how many. Its memory is shared with the thread that asks. */
  progress: Int32Array;
}

const MAX_ROWS = 6;
const MAX_FAILED = 50;
const MAX_SAMPLES = 100;
/** Past the most notable of all, each product still shows a few. */
const SAMPLES_EACH = 3;
const MAX_FOLLOWED = 12;

const UNPROVEN = [PRICE.noBase(''), PRICE.twoBases(''), CAUSES.unproven, CAUSES.budget];

const effects = createMemory<Effect>(300);

/** The cells that a product's spread must reach: the most notable changes in what it draws on. */
function interestIn(keys: string[], amounts: Evidence['amounts'], live: Items): Pick<Interest, 'cells' | 'places'> {
  const interest: Pick<Interest, 'cells' | 'places'> = { cells: [], places: [] };
  for (const key of keys) {
    const [item, judged = []] = [live.get(key), amounts.get(key)?.judged];
    // Of a raise that moved all cells alike, any product shows the effect.
    const notable = judged.filter(({ odd, share }) => odd || share === null || judged.length <= MAX_FOLLOWED);
    for (const { change } of notable.slice(0, MAX_FOLLOWED)) {
      const [row = 0, column = 0] = change.path;
      if (item && isGrid(item)) interest.cells.push({ grid: nameIn(key), row: Number(row), column });
      else if (change.cell) interest.places.push(item && isProduct(item) ? change.cell : [nameIn(key), ...change.cell]);
    }
  }
  return interest;
}

function newWarnings(live: Edition, findings: DraftFinding[]): DraftFinding[] {
  const warnings = findings.filter((finding) => !isError(finding));
  if (warnings.length === 0) return [];
  const items = new Set(warnings.map(({ item }) => item));
  const warned = live.catalogue.products
    .map(({ slug }) => slug)
    .filter((slug) => [productItem(slug), ...live.sources(slug)].some((key) => items.has(key)));
  const keyOf = ({ item, message }: DraftFinding): string => `${item} ${message}`;
  const known = new Set(findingsOf(live.catalogue, live.faults(new Set(warned))).map(keyOf));
  return warnings.filter((finding) => !known.has(keyOf(finding)));
}

/** Everything that publishing `next` over `live` does. It takes seconds, on the proof's own thread. */
export function reviewOf({ ordered, overrules, planned, progress, ...items }: ReviewJob): Review {
  const editions: [Edition, Edition] = [editionOf(items.live, true), editionOf(items.next)];
  const [live, next] = editions;
  const slugs = [...new Set([next, live].flatMap(({ catalogue }) => catalogue.products.map(({ slug }) => slug)))];
  Atomics.store(progress, 1, slugs.length + 1);

  const keys = changedKeys(live.items, next.items);
  const changed = keys.map(amountsBetween(live.items, next.items));
  const overall = trendOf(sharesOf(changed.flat()));
  const amounts = new Map(keys.map((key, at) => [key, judge(changed[at] ?? [], overall)]));

  const cases: CaseRow[] = [];
  const found: Effect[] = [];
  for (const slug of slugs) {
    const present = !!next.product(slug);
    const sound = present && !next.check(slug).faults.some(isError);
    if (sound && next.items.has(casesItem(slug))) cases.push(...runCasesOf(next, slug));
    if ((sound || !present) && live.fingerprint(slug) !== next.fingerprint(slug)) {
      const lines = ordered.filter(({ product }) => product === slug);
      const interest = interestIn([productItem(slug), ...live.sources(slug)], amounts, live.items);
      const key = JSON.stringify([live.fingerprint(slug), next.fingerprint(slug), lines]);
      found.push(effects(key, () => effectOn(slug, editions, lines, interest)));
    }
    Atomics.add(progress, 0, 1);
  }
  const parts = ordered.filter(({ product }) => product === PART);
  if (keys.includes(PARTS_ITEM) && parts.length > 0) found.push(effectOnParts([live.catalogue, next.catalogue], parts));

  const faults = next.faults();
  const findings = findingsOf(next.catalogue, faults);
  const blocked = findings.some(isError);
  if (!blocked && editions.some(({ catalogue }) => catalogue.charges?.length)) {
    // A table, a list or a product can change them too.
    const charged = effectOnCharges(editions, ordered);
    if (keys.includes(CHARGES_ITEM) ? charged.tried > 0 : charged.changed > 0) found.push(charged);
  }
  const carried = planned && !blocked ? carryOver(live.items, next.items, planned) : undefined;
  const onItsDay =
    planned && carried && amountsBetween(next.items, withItems(planned, carried.changes, carried.changes.keys()));
  const warnings = blocked ? [] : newWarnings(live, findings);
  const failed = cases.filter(({ holds }) => !holds);
  const samples = found
    .flatMap((effect) => effect.samples.map((sample, place) => ({ ...sample, place })))
    .sort((a, b) => b.rank - a.rank || Number(b.ordered) - Number(a.ordered))
    .filter(({ place }, at) => at < MAX_SAMPLES || place < SAMPLES_EACH);

  return {
    findings: findings.filter((finding) => !warnings.includes(finding)),
    base_proven: !faults.some(({ cause }) => UNPROVEN.some(({ en }) => cause.en.startsWith(en))),
    cases: { count: cases.length, failed: failed.length, rows: failed.slice(0, MAX_FAILED) },
    doubts: doubtsOf(editions, { amounts, effects: found, warnings, overrules, overruled: carried?.overruled ?? [] }),
    amounts: [...amounts].map(([item, { judged }]): ItemAmounts => {
      const later = new Map(onItsDay?.(item).map((change) => [change.words().place, change.words().after]));
      const users = next.catalogue.products.filter(({ slug }) => next.sources(slug).includes(item));
      return {
        item,
        count: judged.length,
        rows: judged
          .slice(0, MAX_ROWS)
          .map(toRow)
          .map((row) => (later.has(row.place) ? { ...row, later: later.get(row.place) ?? texts.none } : row)),
        used_by: users.map(({ title, slug }) => String(title || slug)),
      };
    }),
    ordered: ordered.length,
    effects: found
      .sort((a, b) => (b.samples[0]?.rank ?? 0) - (a.samples[0]?.rank ?? 0))
      .map(({ samples: _, usual: __, cheapest: ___, ...effect }) => effect),
    samples: samples.map(({ rank: _, place: __, ...sample }) => sample),
  };
}

import { CHARGES_ITEM, type DraftFinding, PARTS_ITEM, productItem } from '../../../../shared/api/catalogue/admin.ts';
import { type Doubt, ON_CHARGES, type Sample } from '../../../../shared/api/catalogue/proof.ts';
import { PART } from '../../../../shared/api/line.ts';
import { priceInWords } from '../../../../shared/catalogue/cases/texts.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { sha256 } from '../../core/secrets.ts';
import { isCasesKey, nameIn, revisionOf, titleOf } from '../items.ts';
import type { Edition } from './edition.ts';
import type { Effect } from './effects.ts';
import { type Judged, LARGE, type Trend } from './outliers.ts';
import { texts } from './texts.ts';

export interface Evidence {
  amounts: Map<string, { trend: Trend; judged: Judged[] }>;
  effects: Effect[];
  /** The warnings that the live version does not have. */
  warnings: DraftFinding[];
  /** The items that undo what went live under them, and those that the planned version will undo. */
  overrules: string[];
  overruled: string[];
}

type Line = Doubt['lines'][number];

const NO_PRODUCTS = new Map([
  [PART, PARTS_ITEM],
  [ON_CHARGES, CHARGES_ITEM],
]);
const MAX_LINES = 5;
const MAX_EXAMPLES = 2;
const { doubts: words } = texts;
const VAT = 1 + VAT_PERCENT / 100;

const nameOf = ({ product, title, sizes, origin }: Sample): string =>
  `${[product === PART || !sizes ? title : '', sizes].filter(Boolean).join(' ')} (${origin})`;

function ofAmounts(item: string, judged: Judged[]): Line[] {
  return judged
    .filter(({ odd, change }) => odd || change.effect)
    .map(({ change, share }, at) => {
      // Only the first are read.
      const { place = '', before = null, after = null } = at < MAX_LINES ? change.words() : {};
      const name = isCasesKey(item) ? words.case(place) : place;
      const text =
        after === null ? words.lapses(name, before ?? '') : words.changed(name, before ?? texts.none, after, share);
      return { text, item, path: change.path };
    });
}

function ofSamples({ samples, cheapest, lost }: Effect): Record<'priced' | 'lost', string[]> {
  const odd = samples.filter((sample) => sample.odd);
  const gone = odd.filter(({ after }) => after.price === 'unmakeable');
  const reasons = [...new Map(gone.toReversed().map((one) => [one.after.reason?.replace(/\d/g, ''), one])).values()]
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_LINES);
  return {
    priced: odd
      .filter(({ after }) => after.price !== 'unmakeable')
      .slice(0, MAX_EXAMPLES)
      .map((one) =>
        one.before.price === 'unmakeable'
          ? words.cheap(nameOf(one), priceInWords(one.after.price), priceInWords(cheapest ?? 0))
          : words.changed(nameOf(one), priceInWords(one.before.price), priceInWords(one.after.price), one.share),
      ),
    lost: reasons.map((one, at) =>
      words.lost(nameOf(one), one.after.reason ?? '', at === reasons.length - 1 ? lost - reasons.length : 0),
    ),
  };
}

/** All prices moving far at once is one question, however many grids it takes. */
function ofShifts(shifts: [title: string, share: number][]): Doubt[] {
  const groups = new Map<number, Set<string>>();
  for (const [title, share] of shifts.filter(([, share]) => Math.abs(share) > LARGE + 0.005)) {
    const percent = Math.round(share * 100);
    groups.set(percent, (groups.get(percent) ?? new Set<string>()).add(title));
  }
  const lines = [...groups].map(([percent, titles]): Line => {
    const likeVat = [VAT, 1 / VAT].some((factor) => Math.round((factor - 1) * 100) === percent);
    return { text: words.shifts([...titles], percent / 100, likeVat), item: null, path: [] };
  });
  const id = sha256(JSON.stringify([...groups].map(([percent, titles]) => [percent, ...titles]))).slice(0, 16);
  return lines.length > 0 ? [{ id, title: words.large, lines }] : [];
}

/** What may not be meant, as one question per item. Its id holds for as long as that item and what it draws on stay as they are. */
export function doubtsOf([live, next]: [Edition, Edition], evidence: Evidence): Doubt[] {
  const found = new Map<string, Map<string, Line[]>>();
  const titled = (key: string): string => titleOf(key, next.items.get(key) ?? live.items.get(key));
  function add(item: string, kind: string, lines: (Line | string)[], path: Path = []): void {
    if (lines.length === 0) return;
    const key = isCasesKey(item) ? productItem(nameIn(item)) : item;
    const kinds = found.get(key) ?? new Map<string, Line[]>();
    const own = lines.map((line) => (typeof line === 'string' ? { text: line, item, path } : line));
    found.set(key, kinds.set(kind, (kinds.get(kind) ?? []).concat(own)));
  }

  for (const { item, path, place, message } of evidence.warnings) {
    const within = place.split(' › ').slice(1).join(' › ');
    add(item ?? '', 'warning', [within ? `${within}: ${message}` : message], path);
  }
  for (const [item, { judged }] of evidence.amounts) {
    if (!isCasesKey(item)) add(item, 'amounts', ofAmounts(item, judged));
  }
  const gone = evidence.amounts.get(PARTS_ITEM)?.judged.filter(({ change }) => change.path[0] === -1).length;
  if (gone) add(PARTS_ITEM, 'removed', [words.partsRemoved(gone)]);
  for (const effect of evidence.effects) {
    const other = NO_PRODUCTS.get(effect.product);
    const item = other ?? productItem(effect.product);
    if (!other && !next.items.has(item)) add(item, 'removed', [words.removed]);
    else for (const [kind, lines] of Object.entries(ofSamples(effect))) add(item, kind, lines);
  }
  for (const [item, { judged }] of evidence.amounts) {
    // A renewed case that is far off says nothing new where the product has a question already.
    if (isCasesKey(item) && !found.has(productItem(nameIn(item)))) add(item, 'cases', ofAmounts(item, judged));
  }
  for (const item of evidence.overrules) add(item, 'overrules', isCasesKey(item) ? [] : [words.overrules]);
  for (const item of evidence.overruled) add(item, 'overruled', [words.overruled]);

  const shifts = [
    ...[...evidence.amounts].flatMap(([item, { trend }]): [string, number][] =>
      isCasesKey(item) ? [] : [[titled(item), trend.usual]],
    ),
    ...evidence.effects.map(({ title, usual }): [string, number] => [title, usual]),
  ];
  const state = (edition: Edition, item: string): string =>
    item === productItem(nameIn(item)) ? edition.fingerprint(nameIn(item)) : revisionOf(edition.items.get(item));
  return [
    ...[...found].map(([item, kinds]) => ({
      id: sha256([item, state(live, item), state(next, item), ...kinds.keys()].join()).slice(0, 16),
      title: titled(item),
      lines: [...kinds.values()].flatMap((lines) => [
        ...lines.slice(0, MAX_LINES),
        ...(lines.length > MAX_LINES ? [{ text: words.more(lines.length - MAX_LINES), item: null, path: [] }] : []),
      ]),
    })),
    ...ofShifts(shifts),
  ];
}

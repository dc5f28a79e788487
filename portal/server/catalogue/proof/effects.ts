import type { ProductEffect, Sample } from '../../../../shared/api/catalogue/proof.ts';
import { type Line, PART } from '../../../../shared/api/line.ts';
import { same } from '../../../../shared/api/values.ts';
import { caseKey } from '../../../../shared/catalogue/cases/answers.ts';
import { type Outcome, outcomeOf } from '../../../../shared/catalogue/cases/run.ts';
import type { CompiledProduct } from '../../../../shared/catalogue/compile-product.ts';
import type { Answers, PublicProduct } from '../../../../shared/engine/product.ts';
import { takesRal } from '../../../../shared/engine/ral.ts';
import { partIndex } from '../../../../shared/pricing/book.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { partPrice } from '../../../../shared/pricing/parts.ts';
import { carryAnswers } from './carry-answers.ts';
import { describeAnswers, linesOf } from './describe.ts';
import type { Edition } from './edition.ts';
import { trendOf } from './outliers.ts';
import { type Interest, type Probe, spreadOf } from './spread.ts';
import { texts } from './texts.ts';

/** Of a line that was ordered, without anything about its customer. */
export interface Ordered extends Pick<Line, 'product' | 'answers' | 'part' | 'quantity' | 'purchase_cents'> {
  order: string;
  delivered: boolean;
  /** False when its order has more lines than were read. */
  whole: boolean;
}

export interface Effect extends ProductEffect {
  /** How most of its prices change. */
  usual: number;
  /** The lowest price in the live version. */
  cheapest: number | null;
  /** The most notable first. */
  samples: (Sample & { rank: number })[];
}

const MAX_SAMPLES = 100;
/** Deductions and fixed surcharges spread a raise further than rounding does. */
const APART = 0.08;
const ABSENT: Outcome = { price: 'unmakeable', answers: {}, reason: texts.noSuchProduct };

/** A step that the answers do not know takes its pre-selection, or else the first that it offers. */
function priceIn(to: CompiledProduct | undefined, from: CompiledProduct | undefined, given: Answers): Outcome {
  if (!to) return ABSENT;
  const answers = carryAnswers(from?.product, to.product, given);
  const direct = outcomeOf(to, answers);
  if (direct.built) return direct;
  for (const _ of to.product.features) {
    const { cleared, next, answers: all } = to.engine.resolve(answers, { defaults: true });
    if (cleared[0]) return outcomeOf(to, { ...all, ...answers });
    if (!next) return outcomeOf(to, all);
    const { step, offer } = next;
    const option = offer.kind === 'choice' ? offer.options.find(({ enabled }) => enabled)?.option : undefined;
    const choice = option && option.code + (takesRal(option) ? ':9010' : '');
    answers[step.code] = choice ?? (offer.kind === 'number' ? offer.min : '-');
  }
  return outcomeOf(to, answers);
}

const sideOf = (outcome: Outcome): Sample['before'] => ({
  price: outcome.price,
  reason: outcome.reason ?? null,
  lines: linesOf(outcome),
});

export type Tried = Omit<Sample, 'share' | 'odd'>;

/** `basis` turns a live price into the VAT basis of the new one. */
export function summed(product: string, title: string, tried: Tried[], basis = 1): Effect {
  const shareOf = ({ before, after }: Tried): number | null =>
    typeof before.price === 'number' && typeof after.price === 'number' && before.price > 0
      ? after.price / (before.price * basis) - 1
      : null;
  const shares = tried.flatMap((one) => shareOf(one) ?? []);
  const { usual, tolerance } = trendOf(shares, APART);
  const prices = tried.flatMap(({ before }) => (typeof before.price === 'number' ? before.price : []));
  const cheapest = prices.length > 0 ? Math.min(...prices) : null;
  const isLost = ({ before, after }: Tried): boolean => before.price !== 'unmakeable' && after.price === 'unmakeable';

  const samples = tried.map((one) => {
    const { before, after, ordered } = one;
    const share = shareOf(one);
    const distance = share === null ? 0 : Math.abs(share - usual);
    const cheap = before.price === 'unmakeable' && product !== PART && Number(after.price) < (cheapest ?? 0) / 2;
    const odd =
      distance > tolerance ||
      cheap ||
      isLost(one) ||
      (after.price === 'on_request' && typeof before.price === 'number');
    const moved = share === null ? before.price !== after.price : share !== 0;
    const weight = isLost(one) ? (ordered ? 3 : 0.2) : share === null ? 1 : distance;
    return { ...one, share, odd, moved, rank: (odd ? 100 : moved ? 10 : 0) + Math.min(80, weight) };
  });
  return {
    product,
    title,
    tried: tried.length,
    changed: samples.filter(({ moved }) => moved).length,
    lost: tried.filter(isLost).length,
    range: shares.length > 0 ? [Math.min(...shares), Math.max(...shares)] : null,
    usual,
    cheapest,
    samples: samples
      .filter(({ moved }) => moved)
      .sort((a, b) => b.rank - a.rank || Number(b.ordered) - Number(a.ordered))
      .slice(0, MAX_SAMPLES)
      .map(({ moved: _, ...sample }) => sample),
  };
}

/** Equal lines count once. */
function byOrder(lines: Ordered[]): (Ordered & { origin: string })[] {
  const groups = new Map<string, Ordered[]>();
  for (const line of lines) {
    const key = caseKey(line) + JSON.stringify(line.part);
    groups.get(key)?.push(line) ?? groups.set(key, [line]);
  }
  return [...groups.values()].map((group) => {
    const line = group[0] as Ordered;
    return { ...line, origin: group.length > 1 ? texts.origins.orders(group.length) : texts.origins.order(line.order) };
  });
}

const limitsOf = ({ features, option_lists, rules, values, grids, lookups }: PublicProduct): unknown[] => [
  features,
  option_lists,
  rules,
  values,
  grids,
  lookups,
];

/** A product's ordered lines and a spread of it, priced in both versions. The new one must be without errors, or absent. */
export function effectOn(
  slug: string,
  [live, next]: [Edition, Edition],
  ordered: Ordered[],
  changed: Pick<Interest, 'cells' | 'places'>,
): Effect {
  const [old, now] = [live.compiled(slug), next.compiled(slug)];
  const limits = !!old && !!now && !same(limitsOf(old.public), limitsOf(now.public));
  const fresh = { cells: [], places: [], limits: false, beside: old?.product };
  const probes: (Probe & { of?: CompiledProduct; ordered?: boolean })[] = [
    ...byOrder(ordered).map((line) => ({ ...line, of: old, ordered: true })),
    ...(old && now ? spreadOf(old.product, live.catalogue, { ...changed, limits }) : []).map((one) => ({
      ...one,
      of: old,
    })),
    ...(now ? spreadOf(now.product, next.catalogue, fresh) : []).map((one) => ({ ...one, of: now })),
  ];
  const title = (now ?? old)?.product.title ?? slug;
  const seen = new Set<string>();
  const tried = probes.flatMap(({ answers, origin, of, ordered = false }): Tried | [] => {
    const key = caseKey({ product: slug, answers });
    if (seen.has(key)) return [];
    seen.add(key);
    const [before, after] = [priceIn(old, of, answers), priceIn(now, of, answers)];
    if (before.price === 'unmakeable' && after.price === 'unmakeable') return [];
    const shown =
      after.price === 'unmakeable' ? describeAnswers(old, before.answers) : describeAnswers(now, after.answers);
    return { product: slug, title, ...shown, origin, ordered, before: sideOf(before), after: sideOf(after) };
  });
  const [was = 1, is = 1] = [old, now].map((side) => 100 + (side?.product.prices_include_vat ? VAT_PERCENT : 0));
  return summed(slug, title, tried, is / was);
}

/** The parts that were ordered by themselves, at their list price. */
export function effectOnParts(catalogues: [Catalogue, Catalogue], ordered: Ordered[]): Effect {
  const tried = byOrder(ordered).flatMap(({ part: line, origin }): Tried | [] => {
    const parts = catalogues.map((catalogue) => catalogue.parts[partIndex(catalogue, line?.code ?? '')]);
    const [before, after] = parts.map((part): Sample['before'] => {
      const reason = !part ? texts.noSuchPart : part.unit !== line?.unit ? texts.soldDifferently : null;
      if (!part || !line || reason) return { price: 'unmakeable', reason, lines: [] };
      return {
        price: part.on_request ? 'on_request' : partPrice(part, line.length_mm, 0, 0).purchase_cents,
        reason,
        lines: [],
      };
    });
    if (!before || !after || before.price === 'unmakeable') return [];
    const sizes = line?.length_mm ? `${line.length_mm} mm` : '';
    return { product: PART, title: `${parts[0]?.name}`, sizes, summary: [], origin, ordered: true, before, after };
  });
  return summed(PART, texts.parts, tried);
}

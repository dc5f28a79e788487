import type { AmountRow } from '../../../../shared/api/catalogue/proof.ts';
import type { ChangedAmount } from '../../../../shared/catalogue/changes/changed-amount.ts';

/** A change beyond this is asked about, whether it is one amount's or everyone's. */
export const LARGE = 0.15;
/** Among changes that agree, one that is this far off already stands out. */
const APART = 0.05;
const FEWEST = 3;
/** What rounding to whole euros can do to an amount. */
const ROUNDING = 0.5;

/** How prices mostly change, and how far from that one may lie. */
export interface Trend {
  usual: number;
  tolerance: number;
}

export const NO_TREND: Trend = { usual: 0, tolerance: LARGE };

const median = (values: number[]): number => Float64Array.from(values).sort()[values.length >> 1] ?? 0;

/** By medians, so that the slip which is looked for does not move it. */
export function trendOf(shares: number[], apart = APART): Trend {
  const usual = median(shares);
  if (shares.length < FEWEST || usual === 0) return NO_TREND;
  const spread = median(shares.map((share) => Math.abs(share - usual)));
  // Changes that lie this far apart are no raise, and the largest is the one to look at.
  if (spread > LARGE / 2) return NO_TREND;
  return { usual, tolerance: Math.min(LARGE, Math.max(apart, 4 * spread)) };
}

export function sharesOf(changes: ChangedAmount[]): number[] {
  return changes.flatMap(({ pairs }) => pairs.flatMap(([before, after]) => (before ? after / before - 1 : [])));
}

export interface Judged {
  change: ChangedAmount;
  share: number | null;
  odd: boolean;
}

/** The most notable first. `elsewhere` is the trend of the whole catalogue, for an item with too few changes to have one. */
export function judge(changes: ChangedAmount[], elsewhere = NO_TREND): { trend: Trend; judged: Judged[] } {
  const trend = trendOf(sharesOf(changes));
  const trends = trend === NO_TREND ? [trend, elsewhere] : [trend];
  const judged = changes.map((change) => {
    let [share, distance, odd]: [number | null, number, boolean] = [null, change.effect ? 2 : 1, false];
    for (const [at, [before, after]] of change.pairs.entries()) {
      const off = ({ usual }: Trend): number => Math.abs(after - before * (1 + usual));
      const slack = Number.isInteger(after) && Math.abs(before) >= 1 ? ROUNDING : 0.005;
      odd ||= trends.every(
        (one) => off(one) > Math.max(slack + 0.01 * Math.abs(before), one.tolerance * Math.abs(before)),
      );
      const own = before ? off(trend) / Math.abs(before) : 1;
      if (at > 0 && own <= distance) continue;
      [share, distance] = [before ? after / before - 1 : null, own];
    }
    // What rounding does to an amount is no reason to list it before its neighbours.
    const rank = odd ? 10 + distance : change.pairs.length > 0 && distance < 0.01 ? 0 : distance;
    return { change, share, odd, rank };
  });
  return { trend, judged: judged.sort((a, b) => b.rank - a.rank) };
}

export const toRow = ({ change, share, odd }: Judged): AmountRow => ({ ...change.words(), share, odd });

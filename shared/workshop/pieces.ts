import type { UnpricedLine } from '../api/line.ts';

/** A line with the numbers of its pieces, which run on through the order. */
export interface Placed<L = UnpricedLine> {
  line: L;
  /** From 1, as on the confirmation. */
  position: number;
  first: number;
  last: number;
}

/** Each product is a piece. A line of parts is one, since they go into one bag. */
export function placeLines<L extends UnpricedLine>(lines: L[]): Placed<L>[] {
  let last = 0;
  return lines.map((line, index) => {
    const first = last + 1;
    last += line.part ? 1 : line.quantity;
    return { line, position: index + 1, first, last };
  });
}

export const pieceCount = (placed: Placed[]): number => placed.at(-1)?.last ?? 0;

/** The pieces of these lines from one number up to and including another. */
export function piecesOf<P extends Placed>(placed: P[], from = 1, to = Infinity): (P & { piece: number })[] {
  return placed.flatMap((row) => {
    const start = Math.max(from, row.first);
    return Array.from({ length: Math.min(to, row.last) - start + 1 }, (_, step) => ({ ...row, piece: start + step }));
  });
}

export type Run = [first: number, last: number];

/** Ascending runs as `1–3, 7`. */
export function runsText(runs: Run[]): string {
  const joined: Run[] = [];
  for (const [first, last] of runs) {
    const before = joined.at(-1);
    if (before?.[1] === first - 1) before[1] = last;
    else joined.push([first, last]);
  }
  return joined.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}

export function pieceTitle({ title, part, quantity }: UnpricedLine): string {
  return part ? `${quantity} × ${title}` : title;
}

/** Such as `1200 × 1400 mm`. */
export function sizesText({ drawing, part, summary, answers }: UnpricedLine): string {
  if (part) return part.length_mm ? `${part.length_mm} mm` : '';
  const { width, height, sections } = drawing ?? {};
  if (width && height) return `${sections ? `(${sections.join(' + ')})` : width} × ${height} mm`;
  return summary.flatMap(({ code, value }) => (typeof answers[code] === 'number' ? value : [])).join(' × ');
}

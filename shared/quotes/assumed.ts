import type { UnpricedLine } from '../api/line.ts';

/** The answers that a consumer was not asked for and that nobody has confirmed, as people read them. */
export function assumedOf({ summary, assumed }: Pick<UnpricedLine, 'summary' | 'assumed'>): UnpricedLine['summary'] {
  return summary.filter(({ code }) => assumed?.includes(code));
}

import { AREA, type Term } from './terms.ts';
import { WORDS } from './texts.ts';

/** What a charge's amount can read: sums over its lines. `terms` are those of one line. */
export function totalsOf(terms: Term[], dealerOnly = false): Term[] {
  const total = (source: string, title: string, unit?: string): Term => ({
    source,
    title,
    kind: 'total',
    type: 'number',
    unit,
  });
  return [
    total('sum(1)', WORDS.totals.pieces, WORDS.pieces),
    ...terms.flatMap(({ source, title, kind, type, unit }) => {
      if (source === AREA) return total(`sum(${source})`, WORDS.totals.area, unit);
      if (type !== 'number' || kind === 'property') return [];
      return unit === 'mm'
        ? total(`sum(${source} / 1000)`, WORDS.totals.metres(title), 'm')
        : total(`sum(${source})`, title, unit);
    }),
    ...(dealerOnly ? [total('subtotal', WORDS.totals.subtotal, 'euro')] : []),
  ];
}

/** For the condition of a charge that only dealers pay. */
export const DELIVERED: Term = {
  source: 'delivered',
  title: WORDS.delivery,
  kind: 'step',
  type: 'text',
  values: [['delivered', WORDS.delivered]],
};

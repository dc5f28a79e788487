import type { Explanation } from '../../../../shared/api/lines/explain.ts';
import type { Price } from '../../../../shared/pricing/catalogue.ts';
import type { Listed } from '../../../../shared/pricing/selling.ts';

/** A list price's lines as they are sold, the largest first. The price is rounded once, so that one takes up the difference. */
export function soldLines(price: Price, sell: (listed: Listed) => number): Explanation['lines'] {
  const { vat_included } = price;
  const lines = price.lines
    .filter(({ cents }) => cents !== 0)
    .map((line) => ({ label: line.label, cents: sell({ list_cents: line.cents, vat_included, lines: [line] }) }));
  const [largest] = lines.toSorted((a, b) => b.cents - a.cents);
  const ordered = largest ? [largest, ...lines.filter((line) => line !== largest)] : [];
  if (price.on_request) return [...ordered, ...price.requests.map(({ label }) => ({ label, cents: null }))];
  if (largest) largest.cents += sell(price) - lines.reduce((sum, { cents }) => sum + cents, 0);
  return ordered;
}

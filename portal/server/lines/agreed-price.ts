import type { Line } from '../../../shared/api/line.ts';
import type { Basis } from '../../../shared/pricing/bill.ts';
import type { Pricing } from './price-line.ts';
import { refreshLine } from './refresh-line.ts';

/** The agreed price plus what the new answers cost more today, so a price rise since then is not passed on. */
export function atAgreedPrice(pricing: Pricing, agreed: Line, fresh: Line): Line {
  const today = refreshLine(pricing, agreed, 'consumer_cents');
  const price = (basis: Basis): number =>
    (fresh[basis] ?? 0) + (today[basis] === null ? 0 : (agreed[basis] ?? 0) - today[basis]);
  return { ...fresh, consumer_cents: price('consumer_cents'), purchase_cents: price('purchase_cents') };
}

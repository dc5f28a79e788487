import type { Charge } from '../../../shared/api/charge.ts';
import type { ChargeChange } from '../../../shared/api/closing/measuring.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { Basis } from '../../../shared/pricing/bill.ts';
import { type Bill, chargesOf } from './charges.ts';
import { chargeDigests } from './digests.ts';
import { atRatesOf, type Pricing } from './price-line.ts';
import { refreshLine } from './refresh-line.ts';
import { texts } from './texts.ts';

/** The same charge in each list, or none. A label outlasts a catalogue version; a key only tells namesakes apart. */
export function aligned(...lists: Charge[][]): (Charge | undefined)[][] {
  const twice = new Set<string>();
  for (const list of lists) {
    const seen = new Set<string>();
    for (const { label } of list) (seen.has(label) ? twice : seen).add(label);
  }
  const rows = new Map<string, (Charge | undefined)[]>();
  lists.forEach((list, place) => {
    for (const charge of list) {
      const name = JSON.stringify([charge.label, charge.dealer_only, twice.has(charge.label) && charge.key]);
      rows.set(name, Object.assign(rows.get(name) ?? [], { [place]: charge }));
    }
  });
  return [...rows.values()];
}

/** Frozen lines as today's charges read them: with today's answers, at the prices and rates that were agreed. */
function asOfToday(pricing: Pricing, lines: Line[]): Line[] {
  return lines.map((line) => ({
    ...refreshLine(atRatesOf(pricing, line), line, 'purchase_cents'),
    purchase_cents: line.purchase_cents,
  }));
}

/** Null when nothing is left of it. */
function moved(agreed: Charge, before: Charge, after: Charge): Charge | null {
  const amount = (basis: Basis): number | null => {
    const [was, from, to] = [agreed[basis], before[basis], after[basis]];
    return was === null || from === null || to === null ? to : was + to - from;
  };
  const purchase_cents = amount('purchase_cents');
  const turned = Math.sign(purchase_cents ?? 0) !== Math.sign(after.purchase_cents ?? 0);
  // Its rate too changes only with the lines, and not because a newer catalogue counts other ones.
  const { consumer_vat_percent } = before.consumer_vat_percent === after.consumer_vat_percent ? agreed : after;
  return turned ? null : { ...after, purchase_cents, consumer_cents: amount('consumer_cents'), consumer_vat_percent };
}

/**
 * The charges of a frozen bill after its lines have changed. Each moves by what the change makes of it today, so a
 * newer catalogue's prices and charges are not passed on, and a charge that the catalogue does not know stays.
 */
export function followCharges(pricing: Pricing, frozen: Bill, lines: Line[], delivered: boolean): Charge[] {
  const [old, fresh] = [asOfToday(pricing, frozen.lines), asOfToday(pricing, lines)];
  const [digestThen, digestNow] = [chargeDigests(frozen.lines), chargeDigests(lines)];
  const stillMade = new Set(old.filter(({ makeable }) => makeable).map(({ id }) => id));
  const unmade = (list: Line[]): number => list.reduce((sum, line) => sum + (line.makeable ? 0 : line.quantity), 0);
  // What the catalogue could not count before and can now would be charged twice.
  const recounted = ({ line_ids }: Charge): boolean =>
    unmade(old) !== unmade(fresh) && line_ids.some((id) => !stillMade.has(id));

  const rows = aligned(frozen.charges, chargesOf(pricing, old, delivered), chargesOf(pricing, fresh, delivered));
  return rows.flatMap(([agreed, before, after]): Charge | [] => {
    if (!after) return (!before && agreed) || [];
    if (!agreed) return before ? [] : after;
    if (after.status !== 'priced') {
      const untouched = before?.status === after.status && digestThen(before) === digestNow(after);
      return untouched ? agreed : after;
    }
    return !before || recounted(agreed) ? after : (moved(agreed, before, after) ?? []);
  });
}

/** How the charges that a consumer pays differ from those that they signed for. */
export function chargeChanges(signed: Charge[], now: Charge[]): ChargeChange[] {
  return aligned(signed, now).flatMap(([was, is]) => {
    const { label, dealer_only } = (is ?? was) as Charge;
    const cents = is ? is.consumer_cents : 0;
    const difference_cents = cents === null ? null : cents - (was?.consumer_cents ?? 0);
    return dealer_only || difference_cents === 0 ? [] : { label, reason: is?.reason ?? texts.lapsed, difference_cents };
  });
}

import { type Charge, consumerCharges } from '../../../shared/api/charge.ts';
import type { Line } from '../../../shared/api/line.ts';
import { type Basis, billTotals, totalOn } from '../../../shared/pricing/bill.ts';
import { invalid } from '../core/http/errors.ts';
import { pricesChanged } from './accept-lines.ts';
import type { Pricing } from './price-line.ts';
import { texts } from './texts.ts';

/** Lines with the charges that they bring. */
export interface Bill {
  lines: Line[];
  charges: Charge[];
}

/** The one way from lines to their charges. Their answers must be those of this catalogue, as `refreshLine` gives them. */
export function chargesOf({ catalogue, terms }: Pricing, all: Line[], delivered = true): Charge[] {
  const lines = all.filter(({ makeable }) => makeable);
  return catalogue
    .charges(lines, terms, delivered)
    .map(({ key, label, reason, status, dealer_only, purchase_cents, consumer_cents, lines: places, ...rates }) => ({
      ...{ key, label, reason, status, dealer_only, purchase_cents, consumer_cents },
      purchase_vat_percent: rates.purchase_vat_percent,
      consumer_vat_percent: rates.consumer_vat_percent,
      line_ids: places.map((place) => (lines[place] as Line).id),
    }));
}

/** Whether a charge that consumers see can count this product. */
export function isCharged({ catalogue }: Pricing, product: string): boolean {
  return !!catalogue.data.charges?.some(
    ({ products, dealer_only }) => !dealer_only && (products?.includes(product) ?? true),
  );
}

/** Why these lines cannot be ordered together, or null. */
export function refusalOf(bill: Bill): string | null {
  const unavailable = bill.charges.find(({ status }) => status === 'unavailable');
  if (unavailable) return `${unavailable.label}: ${unavailable.reason}`;
  // A reduction across the order can outweigh it.
  return (totalOn(billTotals(bill, 'purchase_cents'), 'purchase_cents') ?? 1) > 0 ? null : texts.noPrice;
}

/** 409 unless the total is the one that the user saw; with `undefined` they did not say. Safe for a consumer too. */
export function requireTotal(bill: Bill, basis: Basis, seen: number | null | undefined): void {
  const total = totalOn(billTotals(bill, basis), basis);
  if (seen === undefined || seen === total) return;
  const { lines, charges } = bill;
  throw pricesChanged(
    lines,
    basis,
    basis === 'consumer_cents'
      ? { charges: consumerCharges(charges), total_cents: total }
      : { charges, subtotal_cents: total },
  );
}

/** The bill of accepted lines that are about to be ordered: 422 if they cannot be, 409 if the user saw another total. */
export function acceptBill(pricing: Pricing, lines: Line[], delivered: boolean, seen?: number | null): Bill {
  const bill = { lines, charges: chargesOf(pricing, lines, delivered) };
  const refusal = refusalOf(bill);
  if (refusal) throw invalid('charges', refusal);
  requireTotal(bill, 'purchase_cents', seen);
  return bill;
}

import { VAT_PERCENT } from './money.ts';
import { type Amount, type Totals, totalise } from './totals.ts';
import type { Rates } from './vat.ts';

/** Whose price: the dealer's without VAT, or the consumer's including it. */
export type Basis = 'purchase_cents' | 'consumer_cents';

type Row = Partial<Record<Basis, number | null> & Rates>;

/** What a cart, lead, quote or order is priced from. */
export interface Billed {
  lines: (Row & { quantity: number })[];
  charges: (Row & { dealer_only?: boolean })[];
}

/** Every document's total takes its lines and charges through here. */
export function amountsOf({ lines, charges }: Billed, basis: Basis): Amount[] {
  const vatIncluded = basis === 'consumer_cents';
  const paid = charges.filter(({ dealer_only }) => !(dealer_only && vatIncluded));
  return [...lines, ...paid].map((row: Row & { quantity?: number }) => {
    const cents = row[basis] ?? null;
    // What a browser kept from the first release has no rate.
    const percent = (vatIncluded ? row.consumer_vat_percent : row.purchase_vat_percent) ?? VAT_PERCENT;
    return { cents: cents && cents * (row.quantity ?? 1), vatIncluded, percent };
  });
}

export function billTotals(bill: Billed, basis: Basis): Totals {
  return totalise(amountsOf(bill, basis));
}

/** The figure that a user goes by, or null while there is none. */
export function totalOn(totals: Totals, basis: Basis): number | null {
  return totals.on_request ? null : totals[basis === 'consumer_cents' ? 'total_cents' : 'subtotal_cents'];
}

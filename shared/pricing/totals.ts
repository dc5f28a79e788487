import { apportion, BASIS, scaleCents } from './money.ts';

export interface Amount {
  /** Null while it has no price. */
  cents: number | null;
  vatIncluded: boolean;
  percent: number;
}

/** An amount including VAT, or a share of the total. */
export type Discount = { cents: number } | { basis_points: number };

export interface Sums {
  /** Without VAT, after the discount. */
  subtotal_cents: number;
  vat_cents: number;
  total_cents: number;
}

export interface VatRate extends Sums {
  percent: number;
}

export interface Totals extends Sums {
  /** Including VAT; never more than there is to pay. */
  discount_cents: number;
  /** The same sums for each rate that occurs, the highest first. */
  vat_rates: VatRate[];
  /** An amount has no price yet. There is no total then, and these figures, which are of the rest, are never shown. */
  on_request?: boolean;
}

const sum = <T>(rows: T[], of: (row: T) => number | null): number =>
  rows.reduce((total, row) => total + (of(row) ?? 0), 0);

/**
 * Totals every document. VAT is worked out once per rate and basis and never per line, so splitting a line changes
 * nothing. The rates share a discount in proportion to what there is to pay at each.
 */
export function totalise(amounts: Amount[], discount?: Discount | null): Totals {
  const percents = [...new Set(amounts.map(({ percent }) => percent))].sort((a, b) => b - a);
  const groups = percents.map((percent) => {
    const part = (included: boolean): number =>
      sum(amounts, (amount) => (amount.percent === percent && amount.vatIncluded === included ? amount.cents : 0));
    const added = scaleCents(part(false), percent, 100);
    return { percent, added, including: part(true), gross: part(false) + added + part(true) };
  });
  const gross = sum(groups, (group) => group.gross);
  const asked = !discount ? 0 : 'cents' in discount ? discount.cents : scaleCents(gross, discount.basis_points, BASIS);
  const discount_cents = Math.max(0, Math.min(asked, gross));
  const shares = apportion(
    discount_cents,
    groups.map((group) => group.gross),
  );
  const vat_rates = groups.map(({ percent, added, including, gross: own }, at) => {
    const share = shares[at] ?? 0;
    const vat_cents = added + scaleCents(including - share, percent, 100 + percent);
    return { percent, subtotal_cents: own - share - vat_cents, vat_cents, total_cents: own - share };
  });
  const total_cents = gross - discount_cents;
  const vat_cents = sum(vat_rates, (rate) => rate.vat_cents);
  const open = amounts.some(({ cents }) => cents === null) && { on_request: true };
  return { subtotal_cents: total_cents - vat_cents, vat_cents, total_cents, discount_cents, vat_rates, ...open };
}

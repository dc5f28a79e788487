import { BASIS, scaleCents, VAT_PERCENT } from './money.ts';

export interface Amount {
  /** Null while it has no price. */
  cents: number | null;
  vatIncluded: boolean;
}

/** An amount including VAT, or a share of the total. */
export type Discount = { cents: number } | { basis_points: number };

export interface Totals {
  /** Without VAT, after the discount. */
  subtotal_cents: number;
  vat_cents: number;
  total_cents: number;
  /** Including VAT; never more than there is to pay. */
  discount_cents: number;
  /** An amount has no price yet. There is no total then, and these figures, which are of the rest, are never shown. */
  on_request?: boolean;
}

/** Totals every document. VAT is worked out once per basis and never per line, so splitting a line changes nothing. */
export function totalise(amounts: Amount[], discount?: Discount | null): Totals {
  let without = 0;
  let including = 0;
  for (const { cents, vatIncluded } of amounts) {
    if (vatIncluded) including += cents ?? 0;
    else without += cents ?? 0;
  }
  const added = scaleCents(without, VAT_PERCENT, 100);
  const gross = without + added + including;
  const asked = !discount ? 0 : 'cents' in discount ? discount.cents : scaleCents(gross, discount.basis_points, BASIS);
  const discount_cents = Math.min(asked, gross);
  const total_cents = gross - discount_cents;
  const vat_cents = added + scaleCents(including - discount_cents, VAT_PERCENT, 100 + VAT_PERCENT);
  const open = amounts.some(({ cents }) => cents === null) && { on_request: true };
  return { subtotal_cents: total_cents - vat_cents, vat_cents, total_cents, discount_cents, ...open };
}

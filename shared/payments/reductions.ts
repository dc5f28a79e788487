import { apportion, scaleCents } from '../pricing/money.ts';
import type { Sums, Totals, VatRate } from '../pricing/totals.ts';

export interface Lowering {
  /** Including VAT. */
  amount_cents: number;
  /** The rate that it comes off. Null is every rate in proportion, as with a discount. */
  vat_percent: number | null;
}

export const totalOf = (rates: VatRate[]): number => rates.reduce((sum, rate) => sum + rate.total_cents, 0);

function less(rate: VatRate, cents: number): VatRate {
  const total_cents = rate.total_cents - cents;
  const vat_cents = rate.vat_cents - (cents && scaleCents(cents, rate.vat_cents, rate.total_cents));
  return { percent: rate.percent, subtotal_cents: total_cents - vat_cents, vat_cents, total_cents };
}

/** A discount or smaller sizes can leave less at its rate than comes off. The other rates then bear the rest, and none goes below zero. */
function lowered(rates: VatRate[], { amount_cents, vat_percent }: Lowering): VatRate[] {
  const own = rates.map((rate) =>
    rate.percent === vat_percent ? less(rate, Math.min(amount_cents, rate.total_cents)) : rate,
  );
  const rest = Math.min(amount_cents - (totalOf(rates) - totalOf(own)), totalOf(own));
  const shares = apportion(
    rest,
    own.map((rate) => rate.total_cents),
  );
  return own.map((rate, at) => less(rate, shares[at] ?? 0));
}

/** What is left at each rate after these price reductions, oldest first. */
export const ratesAfter = (rates: VatRate[], reductions: Lowering[]): VatRate[] => reductions.reduce(lowered, rates);

export function totalsAfter(totals: Totals, reductions: Lowering[]): Totals {
  const vat_rates = ratesAfter(totals.vat_rates, reductions);
  const sum = (key: keyof Sums): number => vat_rates.reduce((cents, rate) => cents + rate[key], 0);
  return {
    ...totals,
    ...{ subtotal_cents: sum('subtotal_cents'), vat_cents: sum('vat_cents'), total_cents: sum('total_cents') },
    vat_rates,
  };
}

/** Each with no more than was left of the price, so that they add up to what came off. */
export function asTaken<T extends Lowering>(price: number, reductions: T[]): T[] {
  let left = price;
  return reductions.map((reduction) => {
    const amount_cents = Math.min(reduction.amount_cents, left);
    left -= amount_cents;
    return { ...reduction, amount_cents };
  });
}

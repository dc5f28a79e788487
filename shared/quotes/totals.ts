import type { Charge } from '../api/charge.ts';
import type { Line } from '../api/line.ts';
import { priceFollows } from '../offline/marks.ts';
import { amountsOf, billTotals } from '../pricing/bill.ts';
import { scaleCents } from '../pricing/money.ts';
import { type Amount, type Discount, type Totals, totalise } from '../pricing/totals.ts';
import type { Rates } from '../pricing/vat.ts';
import { texts } from './texts.ts';

/** An amount that an adviser types. */
export interface Entered {
  price_cents: number;
  vat_included: boolean;
  chosen_vat_percent?: number | null;
}

/** All that a quote's amounts follow from. */
export interface Priced {
  order_items: Pick<Line, 'quantity' | 'consumer_cents' | 'purchase_cents' | 'on_request' | keyof Rates>[];
  charges: Charge[];
  added_prices: (Entered & { label: string })[];
  self_assembly: boolean;
  assembly: Entered & { title: string };
  discount: Discount | null;
  consumer_vat_percent: number;
}

/** A price line, or the assembly. */
export interface Extra extends Amount {
  title: string;
  cents: number;
  /** For showing only. Together they make the sum that has its VAT once, so equal lines can differ by a cent. */
  including_cents: number;
}

export function percentOf(entered: Entered, quote: Pick<Priced, 'consumer_vat_percent'>): number {
  return entered.chosen_vat_percent ?? quote.consumer_vat_percent;
}

export function extrasOf(quote: Omit<Priced, 'order_items' | 'charges'>): Extra[] {
  const { added_prices, assembly, self_assembly } = quote;
  const entered = [
    ...added_prices.map((line) => ({ ...line, title: line.label || texts.otherCosts, named: line.label !== '' })),
    ...(self_assembly ? [] : [{ ...assembly, title: assembly.title || texts.assembly, named: assembly.title !== '' }]),
  ];
  const amounts: Amount[] = [];
  let before = 0;
  return entered
    .filter(({ named, price_cents }) => named || price_cents > 0)
    .map((line) => {
      const amount = { cents: line.price_cents, vatIncluded: line.vat_included, percent: percentOf(line, quote) };
      amounts.push(amount);
      const including_cents = totalise(amounts).total_cents - before;
      before += including_cents;
      return { ...amount, title: line.title, including_cents };
    });
}

/** A product has no price, and will not get one by asking. No amounts are shown then. */
export function isUnpriced({ order_items }: Priced): boolean {
  return order_items.some((line) => !line.consumer_cents && !line.on_request && !priceFollows(line));
}

/** The screen, the API and the PDF all take their amounts from here. */
export function quoteTotals(quote: Priced): Totals {
  const amounts = amountsOf({ lines: quote.order_items, charges: quote.charges }, 'consumer_cents');
  // A device knows no charges, so a total of its own would be a wrong one.
  if (priceFollows(quote)) amounts.push({ cents: null, vatIncluded: true, percent: quote.consumer_vat_percent });
  return totalise([...amounts, ...extrasOf(quote)], quote.discount);
}

/** An amount above the total is a slip of the finger, and would make the quote free. */
export function isOverDiscounted(quote: Priced): boolean {
  const { discount } = quote;
  const { on_request, discount_cents } = quoteTotals(quote);
  return !!discount && 'cents' in discount && !on_request && discount.cents > discount_cents;
}

/**
 * Without VAT; null while something is on request. What price lines and assembly cost the dealer is not known, so they
 * stay out; the discount counts whole.
 */
export function marginOf(
  quote: Priced,
): { sales: number; purchase: number; margin: number; percent: number | null } | null {
  const bought = billTotals({ lines: quote.order_items, charges: quote.charges }, 'purchase_cents');
  if (bought.on_request) return null;
  const sales = quoteTotals(quote).subtotal_cents - totalise(extrasOf(quote)).subtotal_cents;
  const purchase = bought.subtotal_cents;
  const margin = sales - purchase;
  return { sales, purchase, margin, percent: sales > 0 ? scaleCents(margin, 100, sales) : null };
}

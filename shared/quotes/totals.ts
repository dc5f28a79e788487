import type { Line } from '../api/line.ts';
import { scaleCents } from '../pricing/money.ts';
import { type Amount, type Discount, type Totals, totalise } from '../pricing/totals.ts';
import { texts } from './texts.ts';

interface Charge {
  price_cents: number;
  vat_included: boolean;
}

/** All that a quote's amounts follow from. */
export interface Priced {
  order_items: Pick<Line, 'quantity' | 'consumer_cents' | 'purchase_cents'>[];
  added_prices: (Charge & { label: string })[];
  self_assembly: boolean;
  assembly: Charge & { title: string };
  discount: Discount | null;
}

/** A price line, or the assembly. */
export interface Extra extends Amount {
  title: string;
  /** For showing only. Together they make the sum that has its VAT once, so equal lines can differ by a cent. */
  including_cents: number;
}

export function extrasOf({ added_prices, assembly, self_assembly }: Priced): Extra[] {
  const charges = [
    ...added_prices.map((line) => ({ ...line, title: line.label || texts.otherCosts, named: line.label !== '' })),
    ...(self_assembly ? [] : [{ ...assembly, title: assembly.title || texts.assembly, named: assembly.title !== '' }]),
  ];
  const amounts: Amount[] = [];
  let before = 0;
  return charges
    .filter(({ named, price_cents }) => named || price_cents > 0)
    .map(({ title, price_cents: cents, vat_included: vatIncluded }) => {
      amounts.push({ cents, vatIncluded });
      const including_cents = totalise(amounts).total_cents - before;
      before += including_cents;
      return { title, cents, vatIncluded, including_cents };
    });
}

function sumOf({ order_items }: Priced, price: 'consumer_cents' | 'purchase_cents'): number {
  return order_items.reduce((sum, line) => sum + (line[price] ?? 0) * line.quantity, 0);
}

/** A total without one of its products would be a wrong price, so none is shown. */
export function isUnpriced({ order_items }: Priced): boolean {
  return order_items.some(({ consumer_cents }) => !consumer_cents);
}

/** Including VAT. */
export function productCents(quote: Priced): number {
  return sumOf(quote, 'consumer_cents');
}

/** The screen, the API and the PDF all take their amounts from here. */
export function quoteTotals(quote: Priced): Totals {
  return totalise([{ cents: productCents(quote), vatIncluded: true }, ...extrasOf(quote)], quote.discount);
}

/** An amount above the total is a slip of the finger, and would make the quote free. */
export function isOverDiscounted(quote: Priced): boolean {
  const { discount } = quote;
  return !!discount && 'cents' in discount && !isUnpriced(quote) && discount.cents > quoteTotals(quote).discount_cents;
}

/** Without VAT. What price lines and assembly cost the dealer is not known, so they stay out; the discount counts whole. */
export function marginOf(quote: Priced): { sales: number; purchase: number; margin: number; percent: number | null } {
  const sales = quoteTotals(quote).subtotal_cents - totalise(extrasOf(quote)).subtotal_cents;
  const purchase = sumOf(quote, 'purchase_cents');
  const margin = sales - purchase;
  return { sales, purchase, margin, percent: sales > 0 ? scaleCents(margin, 100, sales) : null };
}

import type { Quote } from '../api/quotes/quote.ts';

/** A consumer must be told this before signing. */
export const WITHDRAWAL =
  'Producten op maat worden volgens uw keuzes gemaakt. Daarvoor geldt geen herroepingsrecht (bedenktijd). Als consument hoeft u nooit meer dan de helft vooruit te betalen.';

export function isMadeToMeasure({ order_items }: Pick<Quote, 'order_items'>): boolean {
  return order_items.some(({ part }) => !part || part.length_mm);
}

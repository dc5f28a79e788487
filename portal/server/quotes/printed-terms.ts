import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { withoutLeadTime } from '../../../shared/orders/lead-time.ts';
import type { Letter } from './letter.ts';
import { payTexts } from './payment-texts.ts';
import { letterTexts } from './texts.ts';

/** With a deposit it is never left open: Belgian law demands a term, and every customer who prepays is owed one. */
export function deliveryTerm(
  { delivery_weeks, measuring_pending }: Quote,
  { delivery_times: times }: Letter,
  deposit: number,
): string {
  const after = (term: string): string => letterTexts.deliveryAfter(term, !measuring_pending);
  if (delivery_weeks) return after(payTexts.withinWeeks(delivery_weeks));
  const [first] = times;
  if (!first) return deposit > 0 ? after(payTexts.legalTerm) : letterTexts.deliveryUnknown;
  const same = times.every(({ time }) => time === first.time);
  return after(same ? first.time : times.map(({ product, time }) => `${product} ${time}`).join(', '));
}

/** An adviser's own term is the only one that the customer reads. */
export function printedLines({ order_items, delivery_weeks }: Quote): Quote['order_items'] {
  return delivery_weeks ? order_items.map(withoutLeadTime) : order_items;
}

export function paymentFact(total: number, deposit: number): [label: string, value: string | null] {
  return [payTexts.payment, deposit > 0 ? payTexts.terms(deposit, deposit < total) : null];
}

/** To stand under the total. */
export function depositRows(total: number, deposit: number | null): [label: string, cents: number][] {
  if (!deposit) return [];
  return [
    [payTexts.deposit, deposit],
    [payTexts.balance, total - deposit],
  ];
}

import type { Quote } from '../api/quotes/quote.ts';
import { halfOf } from '../payments/status.ts';
import { scaleCents } from '../pricing/money.ts';

export type PaymentTerms = Pick<Quote, 'deposit_percent' | 'delivery_weeks'>;

/** Those of a quote that was stored without any. */
export const NO_TERMS: PaymentTerms = { deposit_percent: 0, delivery_weeks: null };

/** The most that a consumer can be made to pay in advance. */
export const CONSUMER_PERCENT = 50;
export const MAX_DELIVERY_WEEKS = 104;
/** What the law gives a consumer when no term is agreed. */
export const LEGAL_DELIVERY_DAYS = 30;

export const termTexts = {
  aboveHalf: 'Een consument betaalt ten hoogste 50% vooruit. Verlaag de aanbetaling, of vul een bedrijfsnaam in.',
  fallback: `Noemt de catalogus geen levertijd, dan geldt bij een aanbetaling ${LEGAL_DELIVERY_DAYS} dagen.`,
};

/** Half of an odd total is rounded down. */
export function depositOf({ deposit_percent, total_cents }: Pick<Quote, 'deposit_percent' | 'total_cents'>): number {
  const cents = scaleCents(Math.max(0, total_cents), deposit_percent, 100);
  return deposit_percent === CONSUMER_PERCENT ? Math.min(cents, halfOf(Math.max(0, total_cents))) : cents;
}

export function asksTooMuch(quote: { deposit_percent: number; customer: { company: string } }): boolean {
  return quote.deposit_percent > CONSUMER_PERCENT && quote.customer.company.trim() === '';
}

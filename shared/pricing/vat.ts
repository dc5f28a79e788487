import { formatEuro } from './money.ts';
import type { Totals } from './totals.ts';

/** Above that of any country in the EU. */
export const MAX_VAT_PERCENT = 30;
export const WRONG_VAT_PERCENT = `Vul een heel percentage in van 0 tot en met ${MAX_VAT_PERCENT}.`;

/** What every line and charge stores. */
export interface Rates {
  /** On top of `purchase_cents`. */
  purchase_vat_percent: number;
  /** Within `consumer_cents`. */
  consumer_vat_percent: number;
}

/** For an amount across lines. Where their rates differ, the highest counts. */
export function ratesOver(lines: Partial<Rates>[], standard: Rates): Rates {
  const highest = (rate: keyof Rates): number =>
    lines.length === 0 ? standard[rate] : lines.reduce((most, line) => Math.max(most, line[rate] ?? standard[rate]), 0);
  return {
    purchase_vat_percent: highest('purchase_vat_percent'),
    consumer_vat_percent: highest('consumer_vat_percent'),
  };
}

export const vatLabel = (percent: number): string => `BTW ${percent}%`;

/** A document with several rates names the rate of each row too. */
export const isMixed = ({ vat_rates }: Totals): boolean => vat_rates.length > 1;

/** As screens, PDFs and mails print them. One rate is over the subtotal, which stands above it. */
export function vatRows(totals: Totals): { label: string; cents: number }[] {
  return totals.vat_rates.map(({ percent, subtotal_cents, vat_cents }) => ({
    label: vatLabel(percent) + (isMixed(totals) ? ` over ${formatEuro(subtotal_cents)}` : ''),
    cents: vat_cents,
  }));
}

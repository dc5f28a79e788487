import { ratesAfter, totalOf } from '../../../../shared/payments/reductions.ts';
import { apportion, scaleCents } from '../../../../shared/pricing/money.ts';
import type { VatRate } from '../../../../shared/pricing/totals.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import type { Reduction } from '../../quotes/reductions.ts';

/** What a customer owes from a day on. */
export interface Standing {
  day: string;
  /** The moment of a price reduction, so that what was paid earlier that day was not too much. */
  at?: string;
  kind: 'signed' | 'measured' | 'reduced' | 'reduction_undone' | 'cancelled' | 'kept';
  rates: VatRate[];
}

/** Money that came in, or below zero went back. */
export interface Movement {
  day: string;
  at: string;
  kind: 'payment' | 'refund' | 'chargeback' | 'refund_undone' | 'chargeback_undone';
  cents: number;
  method: string;
  reference: string | null;
  note: string;
}

export interface Receipt extends Movement {
  rates: VatRate[];
  /** What is beyond the total, or takes that back. It pays for nothing, so it holds no VAT. */
  excess_cents: number;
}

/** One for each rate, the highest first. */
export function summed(rates: VatRate[]): VatRate[] {
  const sums = new Map<number, VatRate>();
  for (const { percent, subtotal_cents, vat_cents, total_cents } of rates) {
    const sum = sums.get(percent) ?? { percent, subtotal_cents: 0, vat_cents: 0, total_cents: 0 };
    sum.subtotal_cents += subtotal_cents;
    sum.vat_cents += vat_cents;
    sum.total_cents += total_cents;
    sums.set(percent, sum);
  }
  return [...sums.values()].sort((a, b) => b.percent - a.percent);
}

function difference(now: VatRate[], before: VatRate[]): VatRate[] {
  const negated = before.map(({ percent, subtotal_cents, vat_cents, total_cents }) => ({
    percent,
    subtotal_cents: -subtotal_cents,
    vat_cents: -vat_cents,
    total_cents: -total_cents,
  }));
  return summed([...now, ...negated]);
}

/** Each as what it changed, so that a later one leaves a closed period as it was. */
export function changesOf(standings: Standing[]): Standing[] {
  return standings
    .map((now, at) => ({ ...now, rates: difference(now.rates, standings[at - 1]?.rates ?? []) }))
    .filter(
      ({ kind, rates }) =>
        (kind !== 'measured' && kind !== 'kept') || rates.some((rate) => rate.total_cents || rate.vat_cents),
    );
}

function paidOf(owed: VatRate[], paid: number): VatRate[] {
  const counted = Math.max(0, Math.min(paid, totalOf(owed)));
  const shares = apportion(
    counted,
    owed.map((rate) => rate.total_cents),
  );
  return owed.map((rate, at) => {
    const total_cents = shares[at] ?? 0;
    const vat_cents = total_cents && scaleCents(total_cents, rate.vat_cents, rate.total_cents);
    return { percent: rate.percent, subtotal_cents: total_cents - vat_cents, vat_cents, total_cents };
  });
}

export const byDay = (a: { day: string }, b: { day: string }): number => Date.parse(a.day) - Date.parse(b.day);

type Step = Omit<Standing, 'rates'> & { rates?: VatRate[]; reduction?: Reduction };

/** The standings with each price reduction among them. A cancelled sale is nothing, until its dealer keeps a part. */
export function withReductions([signed, ...later]: Standing[], reductions: Reduction[]): Standing[] {
  if (!signed) return [];
  const steps: Step[] = reductions.flatMap((reduction): Step[] => {
    const { day, at, undone_at } = reduction;
    const undone = undone_at && { day: dayOf(undone_at), at: undone_at, kind: 'reduction_undone' as const, reduction };
    return [{ day, at, kind: 'reduced', reduction }, ...(undone ? [undone] : [])];
  });
  steps.push(...later);
  steps.sort((a, b) => byDay(a, b) || (a.at ?? '').localeCompare(b.at ?? ''));

  const standings = [signed];
  const holding = new Set<Reduction>();
  let sold: Step = signed;
  for (const step of steps) {
    const { day, at, kind, reduction } = step;
    if (!reduction) sold = step;
    else if (kind === 'reduced') holding.add(reduction);
    else holding.delete(reduction);
    if (reduction && sold.kind === 'cancelled') continue;
    standings.push({ day, at, kind, rates: ratesAfter(sold.rates ?? [], [...holding]) });
  }
  return standings;
}

/**
 * Spreads a quote's movements, oldest first, over its rates. Each is the step between what had been paid before and
 * after it, so those of a quote that is paid in full hold exactly its VAT, and a full refund takes all of that back.
 */
export function receiptsOf(standings: Standing[], movements: Movement[]): Receipt[] {
  // A deposit on a cancelled order holds its VAT until it goes back.
  const owing = standings.filter(({ kind }) => kind !== 'cancelled');
  let paid = 0;
  let before: VatRate[] = [];
  return movements.map((movement) => {
    paid += movement.cents;
    const owed =
      owing.findLast(({ day, at = '' }) => (day === movement.day ? at <= movement.at : day < movement.day)) ?? owing[0];
    const now = paidOf(owed?.rates ?? [], paid);
    const rates = difference(now, before);
    before = now;
    return { ...movement, rates, excess_cents: movement.cents - totalOf(rates) };
  });
}

import { formatDate } from '../text/dates.ts';
import { counted } from '../text/numbers.ts';
import { addWorkingDays } from '../text/working-days.ts';

/** Lines are delivered together, so the longest counts. Null when none states any. */
export function leadDaysOf(lines: { lead_days?: number }[]): number | null {
  const days = lines.flatMap(({ lead_days }) => lead_days ?? []);
  return days.length > 0 ? Math.max(...days) : null;
}

export function withoutLeadTime<T extends { lead_days?: number }>(line: T): T {
  return { ...line, lead_days: undefined };
}

export const workingDays = (count: number): string => counted(count, 'werkdag', 'werkdagen');

export function earliestDay(start: string, leadDays: number | null): string | null {
  return leadDays === null ? null : addWorkingDays(start, leadDays);
}

/** Why a wished day cannot be met, or null. It warns and never refuses: the sales desk may find a way. */
export function tooEarly(wished: string | null, leadDays: number | null, earliest: string | null): string | null {
  if (!wished || leadDays === null || !earliest || wished >= earliest) return null;
  return `De gewenste datum is niet haalbaar: de levertijd is ${workingDays(leadDays)}, dus op zijn vroegst ${formatDate(earliest)}.`;
}

/** The same, for lines that would go into production on the day `start`. */
export function tooEarlyFor(wished: string | null, lines: { lead_days?: number }[], start: string): string | null {
  const leadDays = leadDaysOf(lines);
  return tooEarly(wished, leadDays, earliestDay(start, leadDays));
}

type Days = Record<'delivery_date_isp' | 'earliest_delivery_date' | 'preferred_delivery_date', string | null>;

/** The supplier's day; or else the one that the lead time gives, unless the dealer wishes a later one. */
export function expectedDay({
  delivery_date_isp,
  earliest_delivery_date: earliest,
  preferred_delivery_date: wished,
}: Days): string | null {
  return delivery_date_isp ?? (earliest && wished && wished > earliest ? wished : earliest);
}

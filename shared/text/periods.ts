import { daysOfMonth } from './dates.ts';

/** The month, quarter or year that a day is in, or the one so many `back`. */
export function periodOf(day: string, months: 1 | 3 | 12, back = 0): { date_from: string; date_to: string } {
  const [year = 0, month = 1] = day.split('-').map(Number);
  const first = (Math.floor((month - 1) / months) - back) * months;
  const monthAt = (index: number): string => new Date(Date.UTC(year, index)).toISOString().slice(0, 7);
  return {
    date_from: daysOfMonth(monthAt(first)).date_from,
    date_to: daysOfMonth(monthAt(first + months - 1)).date_to,
  };
}

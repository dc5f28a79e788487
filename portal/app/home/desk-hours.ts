import { dayOf, formatDateTime } from '../../../shared/text/dates.ts';

/** When a desk that works Monday to Friday can next be reached, on the Dutch clock. Times are `HH:MM`. */
export function reachable(now: Date, opens: string, closes: string): 'now' | 'today' | 'tomorrow' | 'monday' {
  const weekday = new Date(dayOf(now)).getUTCDay();
  const time = formatDateTime(now).slice(-5);
  if (weekday >= 1 && weekday <= 5 && time < closes) return time < opens ? 'today' : 'now';
  return weekday >= 5 ? 'monday' : 'tomorrow';
}

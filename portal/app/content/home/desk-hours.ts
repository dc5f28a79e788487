import { addDays, dayOf, formatDateTime } from '../../../../shared/text/dates.ts';
import { isHoliday } from '../../../../shared/text/working-days.ts';

const WORKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'] as const;
type Workday = (typeof WORKDAYS)[number];

function workdayOf(day: string): Workday | undefined {
  return isHoliday(day) ? undefined : WORKDAYS[new Date(day).getUTCDay() - 1];
}

/** When a desk that is closed on weekends and holidays can next be reached, on the Dutch clock. Times are `HH:MM`. */
export function reachable(now: Date, opens: string, closes: string): 'now' | 'today' | 'tomorrow' | Workday {
  const today = dayOf(now);
  const time = formatDateTime(now).slice(-5);
  if (workdayOf(today) && time < closes) return time < opens ? 'today' : 'now';
  for (let ahead = 1; ; ahead++) {
    const workday = workdayOf(addDays(today, ahead));
    if (workday) return ahead === 1 ? 'tomorrow' : workday;
  }
}

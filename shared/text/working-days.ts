import { addDays } from './dates.ts';

/** New Year, King's Day and Christmas. King's Day moves only from a Sunday to a Saturday. */
const FIXED = ['01-01', '04-27', '12-25', '12-26'];
/** Easter Monday, Ascension Day and Whit Monday. */
const AFTER_EASTER = [1, 39, 50];

/** The first Sunday after the church's full moon of spring; this short form holds from 1900 to 2099. */
function easter(year: number): string {
  const moon = (19 * (year % 19) + 24) % 30;
  const fullMoon = addDays(`${year}-03-21`, moon >= 28 ? moon - 1 : moon);
  return addDays(fullMoon, 7 - new Date(fullMoon).getUTCDay());
}

/** Whether Dutch businesses close on a `YYYY-MM-DD` day. Most work on Good Friday and Liberation Day. */
export function isHoliday(day: string): boolean {
  const sunday = easter(Number(day.slice(0, 4)));
  return FIXED.includes(day.slice(5)) || AFTER_EASTER.some((days) => addDays(sunday, days) === day);
}

/** The day on which so many working days have passed; `from` itself is not counted. */
export function addWorkingDays(from: string, count: number): string {
  let day = from;
  for (let left = count; left > 0; ) {
    day = addDays(day, 1);
    if (new Date(day).getUTCDay() % 6 !== 0 && !isHoliday(day)) left--;
  }
  return day;
}

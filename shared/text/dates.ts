import { cleanText } from './clean.ts';

const ZONE = 'Europe/Amsterdam';
const day = /* @__PURE__ */ new Intl.DateTimeFormat('nl-NL', {
  timeZone: ZONE,
  day: '2-digit',
  month: '2-digit',
  year: 'numeric',
});
const time = /* @__PURE__ */ new Intl.DateTimeFormat('nl-NL', { timeZone: ZONE, timeStyle: 'short' });

/** A moment or a `YYYY-MM-DD` day as `DD-MM-YYYY`, on the Dutch clock wherever the code runs. */
export function formatDate(moment: string | Date): string {
  return day.format(new Date(moment));
}

export function formatDateTime(moment: string | Date): string {
  return `${formatDate(moment)} ${time.format(new Date(moment))}`;
}

/** The Dutch calendar day of a moment, as `YYYY-MM-DD`. */
export function dayOf(moment: string | Date): string {
  return formatDate(moment).split('-').reverse().join('-');
}

export function addDays(from: string, days: number): string {
  return new Date(Date.parse(from) + days * 86_400_000).toISOString().slice(0, 10);
}

/** The moment at which the Dutch clock shows `HH:MM` on a day. */
export function onDutchClock(day: string, clock: string): Date {
  const summer = new Date(`${day}T${clock}+02:00`);
  return time.format(summer) === clock ? summer : new Date(`${day}T${clock}+01:00`);
}

/** The moment at which a Dutch calendar day begins, as the database holds times. */
export function startOfDay(day: string): string {
  return onDutchClock(day, '00:00').toISOString();
}

/** The first and last day of a `YYYY-MM` month, as a list's filter takes them. */
export function daysOfMonth(month: string): { date_from: string; date_to: string } {
  return { date_from: `${month}-01`, date_to: addDays(`${addDays(`${month}-01`, 31).slice(0, 7)}-01`, -1) };
}

const MONTHS = 'jan feb mrt apr mei jun jul aug sep okt nov dec';

/** A day as the Dutch type it (`3-4-2030`, `03/04/30`, `03042030`, `3 april 2030`) or as ISO, as `YYYY-MM-DD`. */
export function readDay(typed: string): string | null {
  const text = cleanText(typed)
    .toLowerCase()
    .replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3-$2-$1')
    .replace(/^(\d\d)(\d\d)(\d\d|\d{4})$/, '$1-$2-$3');
  const [, day = '', named = '', year = ''] =
    /^(\d\d?)[-–/., ]+(\d\d?|[a-z]{3,9})[-–/., ]+'?(\d\d|\d{4})$/.exec(text) ?? [];
  const month = Number(named) || MONTHS.split(' ').indexOf(named.replace('maart', 'mrt').slice(0, 3)) + 1;
  const iso = `${year.padStart(4, '20')}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : null;
}

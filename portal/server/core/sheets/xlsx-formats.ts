import { dateFromSerial, format, getFormatInfo } from 'numfmt';
import type { Disguise } from './sheet.ts';

/** Gives the text that a number stands for, or says how it differs from what is shown, or both, or neither. */
export type NumberFormat = (value: number) => { text?: string; disguise?: Disguise };

/** Between the first days of the two calendars that a workbook can count in. */
const DAYS_TO_1904 = 1462;
const LAST_DAY = 2_958_465;

const written = (value: number): string => String(Number(value.toPrecision(12))).replace('.', ',');

/** `YYYY-MM-DD`, with the time if it has one. */
export function dateText(date: Date): string {
  return date.toJSON()?.replace('T', ' ').slice(0, 19).replace(' 00:00:00', '') ?? '#DATUM';
}

function dateOf(serial: number): string {
  if (serial < 0 || serial > LAST_DAY) return '#DATUM';
  const [year, month, ...rest] = dateFromSerial(serial, { leap1900: false });
  return dateText(new Date(Date.UTC(year, month - 1, ...rest)));
}

/** What a format code adds to the meaning of a number, if anything. */
export function numberFormat(code: string, from1904: boolean): NumberFormat | undefined {
  const shown = (value: number): string => format(code, value, { throws: false, nbsp: false }).trim();
  const { type, isDate, isPercent, maxDecimals } = getFormatInfo(code);
  if (isDate) return (value) => ({ text: dateOf(value + (from1904 ? DAYS_TO_1904 : 0)), disguise: 'date' });
  if (isPercent) return (value) => ({ text: `${written(value * 100)}%` });
  const unit = /\d ?([cm]m)\.?$/i.exec(type === 'error' ? code : shown(100))?.[1];
  if (unit) return (value) => ({ text: `${written(value)} ${unit}` });
  if (type === 'error') return undefined;
  if (/^0{2,20}$/.test(code)) return (value) => (/^\d+$/.test(String(value)) ? { text: shown(value) } : {});
  const wholeEuros = maxDecimals === 0 && ['number', 'grouped', 'currency'].includes(type);
  const hidesZero = !shown(0).includes('0');
  if (!wholeEuros && !hidesZero) return undefined;
  return (value) => {
    if (value === 0 && hidesZero) return { disguise: 'zero' };
    return wholeEuros && Math.round(value * 100) % 100 !== 0 ? { disguise: 'rounded' } : {};
  };
}

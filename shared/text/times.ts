import { cleanText } from './clean.ts';

export const INVALID_TIME = 'Vul een tijd in, zoals 08:30.';

export const isTime = (text: string): boolean => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);

/** `8.30`, `830`, `8u30` and `08:30 uur` are all `08:30`. What is no time stays as it was typed. */
export function tidyTime(typed: string): string {
  const text = cleanText(typed).trim();
  const tidy = text.replace(
    /^(\d\d?)(?:[.:,u ]?(\d\d))?\s*(?:u|uur)?$/i,
    (_, hours: string, minutes = '00') => `${hours.padStart(2, '0')}:${minutes}`,
  );
  return isTime(tidy) ? tidy : text;
}

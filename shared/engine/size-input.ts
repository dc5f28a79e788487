import { cleanText } from '../text/clean.ts';
import { TEXTS } from './texts.ts';

/** What was typed, or a Dutch message and perhaps what was meant. */
export type Typed<T> = { value: T; error?: undefined } | { error: string; suggestion?: T; value?: undefined };

const SIZE = /^([1-9]\d{0,2}(?:[.\s]\d{3})+|\d+)(?:[.,](\d+))?\s*(.*?)\.?$/;

/**
 * A whole number as people type it: `1250`, `1.250`, `1 250` or `1250 mm`.
 * A size that looks like centimetres or metres is never taken on a guess: it comes back as a suggestion.
 */
export function readSize(text: string, unit = 'mm'): Typed<number> {
  const [, grouped, decimals = '', suffix] = SIZE.exec(cleanText(text).toLowerCase().slice(0, 40)) ?? [];
  const error = TEXTS.wholeNumber;
  if (!grouped) return { error };
  const whole = grouped.replace(/\D/g, '');
  // `1,250` is 1250 to some and 1.25 to others; read as metres it is the same size, so it is asked about below.
  const fraction = (decimals.length === 3 && whole.length < 4) || /[1-9]/.test(decimals);
  if (!fraction && (!suffix || suffix === unit.toLowerCase())) return { value: Number(whole) };
  const meant = suffix || ['m', 'cm', 'cm'][whole.length - 1];
  if (unit.toLowerCase() !== 'mm' || (meant !== 'cm' && meant !== 'm')) return { error };
  // Before `m`, the point in `1.250` is a decimal one.
  const typed = meant === 'm' && !decimals ? grouped.replace('.', ',') : whole + (decimals && `,${decimals}`);
  const suggestion = Number(`${typed.replace(',', '.')}e${meant === 'm' ? 3 : 1}`);
  return Number.isInteger(suggestion) ? { error: TEXTS.meant(`${typed} ${meant}`, suggestion), suggestion } : { error };
}

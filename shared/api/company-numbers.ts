import { coerce, type Struct, string } from 'superstruct';
import { isVatNumber } from '../quotes/company-numbers.ts';
import { text } from './fields.ts';

/** A number as people copy it from a letter: with spaces, dots or in lower case. It may be left empty. */
export function numberField(isValid: (bare: string) => boolean, message: string): Struct<string, null> {
  const checked = text(50, (bare) => bare === '' || isValid(bare) || message);
  return coerce(checked, string(), (typed) => typed.toUpperCase().replace(/[\s.\p{Pd}\p{Cf}]/gu, ''));
}

export const VatNumber = numberField(isVatNumber, 'Vul een geldig BTW-nummer in, zoals NL123456789B01.');

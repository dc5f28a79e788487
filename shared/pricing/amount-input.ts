import { fractionOf } from '../engine/exact.ts';
import { roundCents } from './money.ts';

export type DecimalMark = ',' | '.';

const MAX_DIGITS = 12;

/**
 * A number or an amount as people write it (`1.234,56`, `€ 1.038`, `160,-`, `-/- 260,00`, `12.5`), as a plain decimal
 * (`-1234.56`). `mark` settles the one form that reads both ways: a single separator before three digits.
 */
export function parseDecimal(text: string, mark: DecimalMark = ','): string | null {
  // Normalising would turn a footnote's ¹ into a digit.
  if (text.length > 60 || /\p{No}/u.test(text)) return null;
  const bare = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[−–—]/g, '-')
    .replace(/€|euro?/i, '')
    .trim()
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/[,.](-{1,2}|=)$/, '')
    .replace(/^(\d.*\d)\s*-$/, '-$1');
  const [, sign, digits] = /^(-\/-|-|\+|)\s*([\d.,][\d.,' ’]*)$/.exec(bare) ?? [];
  if (!digits) return null;
  const other = mark === ',' ? '.' : ',';
  const plain = withMark(digits, mark) ?? withMark(digits, other);
  return plain && (sign?.startsWith('-') && /[1-9]/.test(plain) ? `-${plain}` : plain);
}

function withMark(digits: string, mark: DecimalMark): string | null {
  const [whole = '', fraction = '', more] = digits.split(mark);
  if (more !== undefined || !/^\d*$/.test(fraction) || whole + fraction === '') return null;
  if (!/^(\d*|[1-9]\d{0,2}(\D)\d{3}(\2\d{3})*)$/.test(whole)) return null;
  const units = whole.replace(/\D/g, '').replace(/^0+/, '') || '0';
  const decimals = fraction.replace(/0+$/, '');
  return units.length > MAX_DIGITS ? null : decimals ? `${units}.${decimals}` : units;
}

export function decimalToCents(euros: string): number {
  const [numerator, denominator] = fractionOf(euros);
  return roundCents(numerator * 100n, denominator);
}

/** What someone typed in an amount field. A third decimal is refused: `1,038` may well mean a thousand euros. */
export function parseCents(text: string): number | null {
  const euros = parseDecimal(text);
  const mistyped = euros === null || /\.\d{3}/.test(euros) || /^[^.,]*,\d{3}\D*$/.test(text);
  return mistyped ? null : decimalToCents(euros);
}

/** A positive plain decimal times a power of ten, exactly. */
export function shiftDecimal(decimal: string, places: number): string {
  const [whole = '', fraction = ''] = decimal.split('.');
  const zeros = '0'.repeat(Math.abs(places));
  const digits = zeros + whole + fraction + zeros;
  const point = zeros.length + whole.length + places;
  const decimals = digits.slice(point).replace(/0+$/, '');
  return `${digits.slice(0, point).replace(/^0+/, '') || '0'}${decimals && '.'}${decimals}`;
}

/** A positive plain decimal × `numerator` ÷ `denominator`, rounded once to so many decimals. */
export function scaleDecimal(decimal: string, numerator: number, denominator: number, decimals: number): string {
  const [units, per] = fractionOf(decimal);
  const scaled = roundCents(units * BigInt(numerator) * 10n ** BigInt(decimals), per * BigInt(denominator));
  return shiftDecimal(String(scaled), -decimals);
}

/** A plain decimal for Dutch readers, with two decimals or at least four: three could pass for thousands. */
export function formatDecimal(decimal: string): string {
  const [whole, fraction = ''] = decimal.split('.');
  return `${whole},${fraction.padEnd(fraction.length > 2 ? 4 : 2, '0')}`;
}

import type { Cause } from '../text/cause.ts';
import { type DecimalMark, parseDecimal } from './amount-input.ts';
import { AMOUNT } from './amount-texts.ts';

/** Trimmed text, or a number where a workbook holds one. */
export type Cell = string | number;

const NO_PRICE =
  /^(|[-–—−]+|[x×]|n\.? ?v\.? ?t\.?|(prijs )?op aanvraag|o\.a\.|n\.?\/?a\.?|niet (leverbaar|mogelijk))$/i;
const FOOTNOTE = /(?<=\S)( ?[*†‡¹²³⁴-⁹⁽⁾]+\)?| ?\([\da-z]\)| [\da-z]\))$/;
const MAX_EUROS = 1_000_000;

function bare(cell: string): string {
  // Two prices over each other must not become thousands.
  return cell.length > 60 || /\d\s*\n\s*\d/.test(cell) ? cell : cell.replace(/\s+/g, ' ').replace(FOOTNOTE, '');
}

/** Whether a cell says that there is no price: a blank, a dash, `x`, `n.v.t.`, `op aanvraag`. */
export function isNoPrice(cell: Cell): boolean {
  return typeof cell === 'string' && NO_PRICE.test(bare(cell).replace(/^€ ?(?=[-–—])/, ''));
}

/** A cell's number as a plain decimal. */
export function decimalOf(cell: Cell, mark: DecimalMark = ','): string | null {
  if (typeof cell === 'number') {
    if (!(Math.abs(cell) < 1e12)) return null;
    return Number.isInteger(cell) ? String(cell) : parseDecimal(cell.toFixed(10), '.');
  }
  if (/^[1-9]\d{0,11}$/.test(cell)) return cell;
  if (/^-?\d+([.,]\d+)?e[-+]?\d+$/i.test(cell)) return decimalOf(Number(cell.replace(',', '.')));
  return parseDecimal(bare(cell), mark);
}

export interface AmountOptions {
  /** The user's answer, when the file does not show it. */
  decimal?: DecimalMark;
  /** Amounts may hold fractions of a cent, so three decimals are no sign of a thousands separator. */
  fractions?: boolean;
}

export type AmountReader = (cell: Cell) => string | { cause: Cause; ask?: 'decimal' };

/** Reads euros as a plain decimal, or says why not. `1.234` is read the way the other amounts in the file are written. */
export function amountReader(all: Cell[], { decimal, fractions }: AmountOptions = {}): AmountReader {
  const marks = new Set<DecimalMark>();
  let unrounded = fractions === true;
  for (const cell of all) {
    const value = typeof cell === 'string' && /[.,]/.test(cell) && !isAmbiguous(cell) ? decimalOf(cell) : null;
    if (value === null) continue;
    const mark = /([.,])(\d{1,2}|\d{4,}|-+)\D*$|(?:\b0|\d{4}|[.,]\d{3})([.,])\d{3}\D*$/.exec(String(cell));
    if (mark?.[1] || (mark?.[3] && value.includes('.'))) marks.add((mark[1] ?? mark[3]) as DecimalMark);
    unrounded ||= /\.\d{3}/.test(value);
  }
  // Without evidence a point is Dutch, as in '€ 1.038'.
  const shown = marks.size === 1 ? [...marks][0] : marks.size === 0 && !fractions ? ',' : undefined;

  return (cell) => {
    const value = decimalOf(cell, decimal ?? shown);
    if (value === null) return { cause: AMOUNT.invalid(cell) };
    if (!decimal && typeof cell === 'string' && isAmbiguous(cell)) {
      if (!shown || (cell.includes(shown) && !unrounded)) return { cause: AMOUNT.ambiguous(cell), ask: 'decimal' };
    }
    return Math.abs(Number(value)) > MAX_EUROS ? { cause: AMOUNT.tooLarge(cell) } : value;
  };
}

function isAmbiguous(cell: string): boolean {
  return /^[^\d.,]*[1-9]\d{0,2}[.,]\d{3}[^\d.,]*$/.test(bare(cell));
}

import { formatDecimal } from '../pricing/amount-input.ts';
import { formatEuro, fromEuros } from '../pricing/money.ts';

const WORDS: Record<string, string> = {
  '*': '×',
  ',': ';',
  '==': '=',
  '!=': '≠',
  and: 'en',
  or: 'of',
  not: 'niet',
  in: 'is een van',
  if: 'als',
  ceil: 'omhoog',
  floor: 'omlaag',
  round: 'afgerond',
  sum: 'som',
  lookup: 'tabel',
  delivered: 'bezorgd',
  subtotal: 'subtotaal',
};
const TOKEN = /'[^']*'|"[^"]*"|\b(?:[cd]?fd|val|attr)\s*\(([^()]*)\)|\d*\.\d+|[*,]|[=!]=|[\p{L}_]+/giu;

/** A formula as a Dutch spreadsheet writes it: `138 × max(1; 3,1175)`. */
export function formulaInWords(source: string): string {
  return `${source}`.replace(TOKEN, (token, name?: string) => {
    if (name !== undefined) return name.trim().replace(/\s*,\s*/, ' › ');
    const word = token.toLowerCase();
    return Object.hasOwn(WORDS, word) ? `${WORDS[word]}` : /^[\d.]/.test(token) ? token.replace('.', ',') : token;
  });
}

/** The same for an amount, of which a plain one reads as euros. */
export function eurosInWords(source: string): string {
  if (!/^-?\d{1,9}(\.\d+)?$/.test(source)) return formulaInWords(source);
  return /\.\d\d0*[1-9]/.test(source) ? `€ ${formatDecimal(source)}` : formatEuro(fromEuros(Number(source)));
}

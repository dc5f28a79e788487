import type { Expression } from '../../engine/expression.ts';
import type { Written } from '../../engine/link/scope.ts';
import { decimalToCents } from '../../pricing/amount-input.ts';
import { formatEuro } from '../../pricing/money.ts';
import { formulaInWords } from '../formula-words.ts';
import { isOperand, operandInWords } from './lookups.ts';
import { BLANK, findTerm, isNumber, parseForm, sourceOf, type Term } from './terms.ts';
import { WORDS } from './texts.ts';

/** An amount as price books give it: a rate, times a measure that may have a minimum. */
export interface Amount {
  /** Euros: a number, a property or a table's cell. */
  rate: string;
  /** The source of a `Measure`; without it the rate counts once. */
  per?: string;
  /** At least so much of the measure is charged. */
  least?: string;
  /** Only what the measure falls short of `least` is charged. */
  short?: boolean;
  /** It lapses once this total has reached its limit. */
  until?: { total: string; limit: string };
}

export interface Measure {
  source: string;
  title: string;
  kind: 'metre' | 'area' | 'count';
  unit?: string;
}

/** What a rate can be per. A length is priced per metre and a count per piece, never the other way round. */
export function measuresOf(terms: Term[]): Measure[] {
  return terms.flatMap(({ source, title, kind, type, unit }): Measure[] => {
    if (type !== 'number' || kind === 'property') return [];
    if (kind === 'area') return [{ source, title: WORDS.perArea, kind, unit }];
    if (kind === 'total')
      return source === 'subtotal'
        ? []
        : [
            {
              source,
              title: WORDS.times(title),
              kind: unit === 'm²' ? 'area' : unit === 'm' ? 'metre' : 'count',
              unit,
            },
          ];
    const metre: Measure = { source: `${source} / 1000`, title: WORDS.perMetre(title), kind: 'metre', unit: 'm' };
    const count: Measure = { source, title: WORDS.times(title), kind: 'count', unit };
    return unit?.trim().toLowerCase() === 'mm' ? [metre] : unit ? [count] : [count, metre];
  });
}

export function writeAmount({ rate, per, least, short, until }: Amount): string {
  const measure = !least ? per : short ? `max(0, ${least} - ${per})` : `max(${least}, ${per})`;
  const amount = per ? `${rate} * ${measure}` : rate;
  return until ? `if(${until.total} < ${until.limit}, ${amount}, 0)` : amount;
}

/** Null for what only a calculation or a formula can say. */
export function readAmount(product: Written, terms: Term[], source: string): Amount | null {
  const text = (node?: Expression): string => (node ? sourceOf(product, node) : '');
  const measures = measuresOf(terms).map((measure) => measure.source);
  const isRate = (rate: string): boolean =>
    isNumber(rate)
      ? !/\.\d{3}/.test(rate)
      : isOperand(product, terms, rate) && !/^(step|area|total)$/.test(findTerm(terms, rate)?.kind ?? '');

  function measured(node: Expression, after: string): Omit<Amount, 'rate'> | null {
    if (measures.includes(text(node) + after)) return { per: text(node) + after };
    if (after || node.op !== 'max' || node.args.length !== 2) return null;
    const [least, other] = isNumber(text(node.args[0])) ? node.args : node.args.toReversed();
    if (!isNumber(text(least))) return null;
    if (measures.includes(text(other))) return { per: text(other), least: text(least) };
    const [limit, per] = other?.op === '-' && text(least) === '0' ? other.args.map(text) : [];
    return limit && per && isNumber(limit) && findTerm(terms, per)?.kind === 'total' && measures.includes(per)
      ? { per, least: limit, short: true }
      : null;
  }
  function plain(node: Expression): Amount | null {
    if (isRate(text(node))) return { rate: text(node) };
    const metres = node.op === '/' && text(node.args[1]) === '1000';
    const times = metres ? node.args[0] : node;
    const pairs = times.op === '*' ? [times.args, times.args.toReversed()] : [];
    for (const [rate, rest] of pairs) {
      const measure = rest && isRate(text(rate)) && measured(rest, metres ? ' / 1000' : '');
      if (measure) return { rate: text(rate), ...measure };
    }
    return null;
  }

  const root = parseForm(source || BLANK);
  if (root?.op !== 'if') return root && plain(root);
  const [test, yes, no] = root.args;
  const [total = '', limit = ''] = test.op === '<' ? test.args.map(text) : [];
  const amount = yes && text(no) === '0' && findTerm(terms, total)?.kind === 'total' && isNumber(limit) && plain(yes);
  return amount ? { ...amount, until: { total, limit } } : null;
}

export function centsOf(rate: string): number | null {
  return rate === BLANK ? null : decimalToCents(rate.replace('-', '')) * (rate.startsWith('-') ? -1 : 1);
}

/** What an amount is per, in Dutch: 'per m², minimaal 1,5 m²'. */
export function measureInWords(terms: Term[], { per, least, short, until }: Amount): string {
  const measure = measuresOf(terms).find(({ source }) => source === per);
  const counted = (number: string, unit = ''): string => `${number.replace('.', ',')} ${unit}`.trim();
  return [
    measure?.title.toLowerCase(),
    least && (short ? WORDS.short : WORDS.least)(counted(least, measure?.unit)),
    until && WORDS.until(counted(until.limit, findTerm(terms, until.total)?.unit)),
  ]
    .filter(Boolean)
    .join(', ');
}

/** In Dutch where the form can say it, and else as a spreadsheet would. */
export function amountInWords(product: Written, terms: Term[], source: string): string {
  const amount = readAmount(product, terms, source);
  if (!amount) return formulaInWords(source);
  const cents = isNumber(amount.rate) ? centsOf(amount.rate) : null;
  const rate = cents === null ? operandInWords(product, terms, amount.rate) : formatEuro(cents);
  return `${rate} ${measureInWords(terms, amount)}`.trim();
}

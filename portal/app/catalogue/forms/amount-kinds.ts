import { type Amount, measuresOf, writeAmount } from '../../../../shared/catalogue/forms/amount.ts';
import { isLookup, readLookup } from '../../../../shared/catalogue/forms/lookups.ts';
import { BLANK, findTerm, isNumber, type Term } from '../../../../shared/catalogue/forms/terms.ts';
import type { Written } from '../../../../shared/engine/link/scope.ts';
import type { Kind } from './KindDialog.tsx';
import { blankLookup } from './OperandField.tsx';
import { texts } from './texts.ts';

// The ways in which price books give an amount, each as the unfinished amount that its form starts from.

export type RateKind = 'fixed' | 'group' | 'tier' | 'table' | 'column';

const looksLike = (terms: Term[], name: RegExp): Term | undefined =>
  terms.find(({ title }) => name.test(title)) ?? terms[0];

/** The terms that can be a rate themselves. */
export const rateTerms = (terms: Term[]): Term[] =>
  terms.filter(({ type, kind }) => type === 'number' && (kind === 'property' || kind === 'value'));

/** Undefined for a kind that these terms do not allow. */
export function blankRates(terms: Term[]): Record<RateKind, string | undefined> {
  const properties = terms.filter(({ kind }) => kind === 'property');
  const group =
    properties.find(({ title }) => /prijs ?(groep|klasse)/i.test(title)) ??
    looksLike(properties, /groep|klasse|soort/i);
  const size = looksLike(
    terms.filter(({ type, values }) => type === 'number' && !values),
    /oppervlak|stuks/i,
  );
  return {
    fixed: BLANK,
    group: group && blankLookup(group.source),
    tier: size && blankLookup(size.source),
    table: blankLookup(),
    column: looksLike(rateTerms(terms), /prijs(?! ?groep)|toeslag/i)?.source,
  };
}

export function kindOfRate(written: Written, terms: Term[], rate: string): RateKind {
  if (!isLookup(rate)) return isNumber(rate) ? 'fixed' : 'column';
  const keys = readLookup(written, terms, rate)?.keys ?? [];
  const key = findTerm(terms, keys.at(-1) ?? BLANK);
  return key?.kind === 'property' && keys.length === 1 ? 'group' : key && !key.values ? 'tier' : 'table';
}

/** For the dialog that adds a price rule or a charge. */
export function amountKinds(terms: Term[]): Kind<{ amount: string }>[] {
  const { kinds } = texts.amount;
  const rates = blankRates(terms);
  const kind = (key: keyof typeof kinds, amount?: Amount | ''): Kind<{ amount: string }> => ({
    ...kinds[key],
    value: amount ? { amount: writeAmount(amount) } : undefined,
  });
  const per = (key: 'metre' | 'area' | 'count'): Kind<{ amount: string }> => {
    const measure = measuresOf(terms).find((one) => one.kind === key);
    return kind(key, measure && { rate: BLANK, per: measure.source });
  };
  const by = (key: 'fixed' | 'group' | 'tier' | 'table'): Kind<{ amount: string }> =>
    kind(key, rates[key] && { rate: rates[key] });
  return [by('fixed'), per('metre'), per('area'), per('count'), by('group'), by('tier'), by('table')];
}

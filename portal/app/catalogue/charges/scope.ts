import { findTerm, type Term, termsOf } from '../../../../shared/catalogue/forms/terms.ts';
import { DELIVERED, totalsOf } from '../../../../shared/catalogue/forms/totals.ts';
import type { Place, Written } from '../../../../shared/engine/link/scope.ts';
import { optionsOf } from '../../../../shared/engine/product.ts';
import { takesRal } from '../../../../shared/engine/ral.ts';
import type { BookProduct } from '../../../../shared/pricing/book.ts';
import type { Charge } from '../../../../shared/pricing/catalogue.ts';
import { texts } from './texts.ts';

/** What the expressions of a charge may name. */
export interface ChargeScope {
  written: Written;
  place: Place;
  /** For its condition. */
  lineTerms: Term[];
  /** What its lines can be grouped by. */
  groups: Term[];
  /** For its amount. */
  totals: Term[];
}

/** A charge can name only what all of its products have, and no step at all when it counts parts. */
export function scopeOf(
  { products: slugs = [], dealer_only }: Charge,
  all: BookProduct[],
  stepless: Written,
): ChargeScope {
  const named = all.filter(({ slug }) => slugs.includes(slug));
  const kin = named.length === slugs.length ? named : [];
  const [written = stepless] = kin;
  const terms = termsOf(written).flatMap((term) => {
    const own = kin.map((product) => findTerm(termsOf(product), term.source));
    return own.includes(undefined) ? [] : { ...term, values: term.values && own.flatMap((one) => one?.values ?? []) };
  });
  const rals = written.features.flatMap((step): Term | [] => {
    const code = `${step.code}`.toLowerCase();
    const asks = findTerm(terms, `cfd(${code})`) && optionsOf(written, step).some(takesRal);
    return asks ? { source: `ral(${code})`, title: texts.ralOf(step.title), kind: 'step', type: 'number' } : [];
  });
  return {
    written,
    place: { kin, names: ['sum', ...(dealer_only ? ['subtotal', 'delivered'] : [])] },
    lineTerms: [...terms, ...rals, ...(dealer_only ? [DELIVERED] : [])],
    groups: [...rals, ...terms],
    totals: totalsOf(terms, dealer_only),
  };
}

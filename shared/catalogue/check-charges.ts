import { tryLink } from '../engine/inspect.ts';
import { withBook } from '../pricing/book.ts';
import type { Catalogue, Charge } from '../pricing/catalogue.ts';
import { type Link, linkAmount, linkTerms } from '../pricing/link-charge.ts';
import { isMisreadAmount } from './check-product.ts';
import { error, type Fault } from './fault.ts';
import { CHARGE } from './texts.ts';

const PART = 'part';

function checkCharge(charge: Charge, index: number, catalogue: Catalogue, slugs: string[]): Fault[] {
  const { products } = charge;
  const noting =
    (faults: Fault[]): Link =>
    (scope, placed) =>
      tryLink(scope, { ...placed, path: [index, ...placed.path] }, faults);
  const faults = (products ?? []).flatMap((slug, at) =>
    slug === PART || slugs.includes(slug) ? [] : error([index, 'products', at], CHARGE.unknownProduct(slug)),
  );
  const amount = linkAmount(charge, catalogue, false, noting(faults));
  if (!products || products.includes(PART)) linkTerms(charge, amount, catalogue, noting(faults));
  const kin = catalogue.products.filter(({ slug }) => products?.includes(slug)).map((one) => withBook(one, catalogue));
  for (const product of kin) {
    const own: Fault[] = [];
    linkTerms(charge, amount, catalogue, noting(own), product, kin);
    for (const fault of own) {
      const [area] = fault.path;
      // A cell of the product's own cannot be pointed at from here.
      const path = area === 'features' || area === 'option_lists' ? [index] : fault.path;
      const named = path[0] === index && (kin.length > 1 || path !== fault.path);
      faults.push({ ...fault, path, cause: named ? CHARGE.inProduct(product.slug, fault.cause) : fault.cause });
    }
  }
  return faults.map((fault) => (isMisreadAmount(charge.amount, fault) ? { ...fault, severity: 'error' } : fault));
}

/** Paths start at the list of charges, or else at the catalogue's lists and tables. `slugs` has the faulty products too. */
export function checkCharges(catalogue: Catalogue, slugs: string[]): Fault[] {
  return (catalogue.charges ?? []).flatMap((charge, index) => checkCharge(charge, index, catalogue, slugs));
}

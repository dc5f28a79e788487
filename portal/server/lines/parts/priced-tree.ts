import { PART } from '../../../../shared/api/line.ts';
import type { PartCategory } from '../../../../shared/api/lines/parts.ts';
import { toEuros } from '../../../../shared/pricing/money.ts';
import { partPrice } from '../../../../shared/pricing/parts.ts';
import { discountOn, type Terms } from '../../core/terms.ts';
import { mapCalmly } from '../../core/threads/breathe.ts';
import type { Shelf } from './shelf.ts';

/** A millimetre costs a fraction of a cent, which the price of this many keeps. */
const MANY_MM = 1e8;

/** The categories with their articles, at a company's prices. */
export async function pricedTree({ tree, parts }: Shelf, terms: Terms): Promise<PartCategory[]> {
  const discount = discountOn(terms, PART);
  const articles = new Map<PartCategory | undefined, PartCategory['articles']>();
  await mapCalmly(parts, ({ part, within }) => {
    // This shape has no way to say that there is no price.
    if (part.on_request) return;
    const { code, name, unit } = part;
    const cents = partPrice(part, MANY_MM, discount, 0).purchase_cents;
    const own = articles.get(within.at(-1)) ?? [];
    own.push({ id: code, code, name, unit, price: unit === 'MM' ? toEuros(cents) / MANY_MM : toEuros(cents) });
    articles.set(within.at(-1), own);
  });
  const fill = (category: PartCategory): PartCategory => ({
    ...category,
    articles: articles.get(category) ?? [],
    all_children: category.all_children.map(fill),
  });
  return tree.map(fill);
}

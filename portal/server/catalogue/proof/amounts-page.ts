import type { AmountRow } from '../../../../shared/api/catalogue/proof.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import type { Items } from '../items.ts';
import { amountsBetween } from './item-amounts.ts';
import { judge, toRow } from './outliers.ts';

/** A stretch of an item's changed amounts, the most notable first. */
export function pageOfAmounts(
  before: Items,
  after: Items,
  item: string,
  search: string,
  [from, to]: [number, number],
): { rows: AmountRow[]; total: number } {
  const { judged } = judge(amountsBetween(before, after)(item));
  const isFound = searchFor(search);
  const found = search ? judged.filter(({ change }) => isFound(change.words().place)) : judged;
  return { rows: found.slice(from, to).map(toRow), total: found.length };
}

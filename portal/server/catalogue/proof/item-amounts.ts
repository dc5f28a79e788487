import type { ChangedAmount } from '../../../../shared/catalogue/changes/changed-amount.ts';
import { inProduct } from '../../../../shared/catalogue/changes/in-product.ts';
import {
  inCases,
  inCharges,
  inGrid,
  inOptions,
  inParts,
  inTable,
} from '../../../../shared/catalogue/changes/in-sheets.ts';
import { sheetUses } from '../../../../shared/catalogue/uses.ts';
import {
  catalogueOf,
  type Item,
  type Items,
  isCases,
  isCharges,
  isGrid,
  isList,
  isParts,
  isProduct,
  isTable,
  nameIn,
} from '../items.ts';

/** Gives the changed amounts of an item. A sheet that comes or goes as a whole has none: its products show what that does. */
export function amountsBetween(before: Items, after: Items): (key: string) => ChangedAmount[] {
  const [old, next] = [catalogueOf(before), catalogueOf(after)];
  return (key) => {
    const [was, now] = [before.get(key), after.get(key)];
    const both = <T extends Item>(is: (item: Item) => item is T): (T | undefined)[] =>
      [was, now].map((item) => (item && is(item) ? item : undefined));
    const [charges, cases, parts] = [both(isCharges), both(isCases), both(isParts)];
    if (charges.some(Boolean)) return inCharges(charges[0]?.charges, charges[1]?.charges);
    if (cases.some(Boolean)) return inCases(cases[0]?.cases, cases[1]?.cases);
    if (parts.some(Boolean)) return inParts(parts[0] ?? [], parts[1] ?? []);
    if (now && isProduct(now)) return inProduct(was && isProduct(was) ? [was, old] : undefined, [now, next]);
    if (!was || !now) return [];
    if (isGrid(was) && isGrid(now)) return inGrid(was, now);
    if (isList(was) && isList(now)) return inOptions(was.options, now.options);
    if (!isTable(was) || !isTable(now)) return [];
    return inTable(was, now, sheetUses(next).tables.get(nameIn(key))?.keys || 1);
  };
}

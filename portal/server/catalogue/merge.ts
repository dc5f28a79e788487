import { carryRaise, type Pair, raiseBehind } from '../../../shared/catalogue/changes/carry-raise.ts';
import { type Merged, mergeChanges, type Settle } from '../../../shared/catalogue/changes/merge.ts';
import { changedKeys, type Item, type Items, isCasesKey, isParts, revisionOf, withItems } from './items.ts';
import { amountsBetween } from './proof/item-amounts.ts';

/** Joins two changes to one item. Where both changed the same amount, ours is kept unless `settle` joins them. */
export function mergeItem(base?: Item, ours?: Item, theirs?: Item, settle?: Settle): Merged<Item | undefined> {
  const [was, mine, other] = [base, ours, theirs].map(revisionOf);
  if (mine === was) return { result: theirs, clash: false };
  if (other === was || other === mine) return { result: ours, clash: false };
  const { result, clash } = mergeChanges([base, ours, theirs], settle);
  const entries = result && (isParts(result) ? result : Object.values(result).find(Array.isArray));
  const emptied = entries?.length === 0 && Object.keys(result ?? {}).length <= 1;
  return { result: emptied ? undefined : result, clash };
}

export interface WithPlan {
  items: Items;
  /** The items in which the two changed the same thing, and could not be joined. */
  clashes: string[];
}

/**
 * A planned version and later edits together, both made on `base`. An amount that the plan raises is raised from its
 * corrected value. Where they set the same thing differently, the side that `wins` keeps it.
 */
export function joinPlan(base: Items, plan: Items, edited: Items, wins: 'plan' | 'edit'): WithPlan {
  const amounts = amountsBetween(base, plan);
  const planned = changedKeys(base, plan).filter((key) => !isCasesKey(key));
  const pairsOf = (key: string): Pair[] => amounts(key).flatMap(({ pairs }) => pairs);
  let overall: [ReturnType<typeof raiseBehind>] | undefined;

  function settleFor(key: string): Settle {
    const own = raiseBehind(pairsOf(key));
    // A product with one surcharge does not show a percentage by itself.
    overall ??= own ? undefined : [raiseBehind(planned.flatMap(pairsOf))];
    const carry = carryRaise(own ?? overall?.[0]);
    return wins === 'plan' ? carry : ([was, edit, later], keys) => carry([was, later, edit], keys);
  }

  const [ours, theirs] = wins === 'plan' ? [plan, edited] : [edited, plan];
  const merged = changedKeys(base, theirs).map((key) => {
    const both = planned.includes(key) && revisionOf(base.get(key)) !== revisionOf(edited.get(key));
    return [key, mergeItem(base.get(key), ours.get(key), theirs.get(key), both ? settleFor(key) : undefined)] as const;
  });
  const results = new Map(merged.map(([key, { result }]) => [key, result]));
  return {
    items: withItems(ours, results, results.keys()),
    // Cases follow from the prices, and are run again.
    clashes: merged.flatMap(([key, { clash }]) => (clash && !isCasesKey(key) ? key : [])),
  };
}

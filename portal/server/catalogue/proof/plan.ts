import { isError } from '../../../../shared/catalogue/fault.ts';
import { changedKeys, type Item, type Items, isCasesKey, withItems } from '../items.ts';
import { joinPlan } from '../merge.ts';
import { editionOf } from './edition.ts';
import { renewCases } from './run-cases.ts';

export interface Carried {
  /** To the planned version. */
  changes: Map<string, Item | undefined>;
  /** The items in which it will still undo something of `next`. */
  overruled: string[];
}

/** What the planned version must take in of a version that is published before it, so that its day undoes nothing. */
export function carryOver(live: Items, next: Items, planned: Items): Carried {
  const { items, clashes } = joinPlan(live, planned, next, 'plan');
  const joined = editionOf(items);
  const [plan, now] = [editionOf(planned, true), editionOf(next, true)];
  const slugs = joined.catalogue.products.map(({ slug }) => slug);
  const isNew = (slug: string): boolean =>
    [plan, now].every((one) => one.fingerprint(slug) !== joined.fingerprint(slug));
  if (joined.faults(new Set(slugs.filter(isNew))).some(isError)) {
    return { changes: new Map(), overruled: changedKeys(live, next).filter((key) => !isCasesKey(key)) };
  }
  // The cases of both sides held, so what comes out of the two together is what they now say.
  const { changes } = renewCases(now, editionOf(items, true), false);
  const all = withItems(items, changes, changes.keys());
  return { changes: new Map(changedKeys(planned, all).map((key) => [key, all.get(key)])), overruled: clashes };
}

import type { Part, Product } from '../../../shared/pricing/catalogue.ts';
import { canonical, changedKeys, type Item, type Items, isParts, isProduct, revisionOf, withItems } from './items.ts';

export interface Merged<T> {
  result: T;
  /** Both sides changed the same thing differently, and ours was kept. */
  clash: boolean;
}

function mergeEntries<T>(base: Map<string, T>, ours: Map<string, T>, theirs: Map<string, T>): Merged<Map<string, T>> {
  const result = new Map<string, T>();
  let clash = false;
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const [was, mine, other] = [base, ours, theirs].map((side) => canonical(side.get(key)));
    const value = (mine === was ? theirs : ours).get(key);
    clash ||= mine !== was && other !== was && mine !== other;
    if (value !== undefined) result.set(key, value);
  }
  return { result, clash };
}

/** Joins two changes to one item: a product key by key, parts code by code, anything else as a whole. */
export function mergeItem(base?: Item, ours?: Item, theirs?: Item): Merged<Item | undefined> {
  const [was, mine, other] = [base, ours, theirs].map(revisionOf);
  if (mine === was) return { result: theirs, clash: false };
  if (other === was || other === mine) return { result: ours, clash: false };
  if (ours && theirs && isParts(ours)) {
    const byCode = (parts: Item = []): Map<string, Part> => new Map((parts as Part[]).map((part) => [part.code, part]));
    const { result, clash } = mergeEntries(byCode(base), byCode(ours), byCode(theirs));
    return { result: result.size > 0 ? [...result.values()] : undefined, clash };
  }
  if (!base || !ours || !theirs || !isProduct(ours)) return { result: ours, clash: true };
  const byKey = (product: Item): Map<string, unknown> => new Map(Object.entries(product));
  const { result, clash } = mergeEntries(byKey(base), byKey(ours), byKey(theirs));
  return { result: Object.fromEntries(result) as unknown as Product, clash };
}

/** Ours, with what they changed since the base, and the keys of the items in which the two clash. */
export function mergeItems(base: Items, ours: Items, theirs: Items): { items: Items; clashes: string[] } {
  const merged = changedKeys(base, theirs).map(
    (key) => [key, mergeItem(base.get(key), ours.get(key), theirs.get(key))] as const,
  );
  const results = new Map(merged.map(([key, { result }]) => [key, result]));
  return {
    items: withItems(ours, results, results.keys()),
    clashes: merged.filter(([, { clash }]) => clash).map(([key]) => key),
  };
}

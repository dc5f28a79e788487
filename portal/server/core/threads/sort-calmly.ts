import { batches } from '../db/values.ts';
import { breathe, mapCalmly } from './breathe.ts';

const RUN = 1000;

type Compare<T> = (a: T, b: T) => number;

async function merged<T>(left: T[], right: T[], compare: Compare<T>): Promise<T[]> {
  const all: T[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length) {
    if (all.length % RUN === 0) await breathe();
    all.push((compare(left[l] as T, right[r] as T) <= 0 ? left[l++] : right[r++]) as T);
  }
  return all.concat(left.slice(l), right.slice(r));
}

/** `toSorted`, for a long list: other calls get through meanwhile. Equal items keep their order. */
export async function sortCalmly<T>(items: T[], compare: Compare<T>): Promise<T[]> {
  let runs = await mapCalmly([...batches(items, RUN)], (run) => run.sort(compare));
  while (runs.length > 1) {
    const longer: T[][] = [];
    for (const [left = [], right = []] of batches(runs, 2)) longer.push(await merged(left, right, compare));
    runs = longer;
  }
  return runs[0] ?? [];
}

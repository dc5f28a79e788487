/** A number, a text, or no value. Only the server's prices know undefined, which is 'on request'. */
export type Cell = number | string | null | undefined;

/** Per run of a key's classes: the last class in it, and the node that follows. */
export type Branch = [key: number, ends: number[], next: number[]];

/**
 * A table or a property as a decision tree, in which the server has already settled which row wins.
 * A text key's class is its place on its axis; for `cfd(step)` that is NVT and then each option.
 * A number's axis ascends, and has a class below, at and beyond each of its numbers.
 */
export interface Lookup {
  axes: (string[] | number[])[];
  /** The root comes last. */
  nodes: (Cell | Branch)[];
}

/** Something to compare with: a number, or for more than a float holds, what gives the sign of a number minus it. */
type Pivot = number | ((value: number) => number);

const minus = (value: number, pivot: Pivot): number => (typeof pivot === 'number' ? value - pivot : pivot(value));

/** How many of these ascending numbers lie below the pivot. */
export function rank(sorted: number[], pivot: Pivot): number {
  let from = 0;
  for (let to = sorted.length; from < to; ) {
    const middle = (from + to) >> 1;
    if (minus(sorted[middle] as number, pivot) < 0) from = middle + 1;
    else to = middle;
  }
  return from;
}

export function classOf(axis: number[], pivot: Pivot): number {
  const below = rank(axis, pivot);
  return 2 * below + Number(below < axis.length && !minus(axis[below] as number, pivot));
}

/** Where the cell of these classes stands among the nodes. */
export function leafOf({ nodes }: Lookup, classes: number[]): number {
  let at = nodes.length - 1;
  for (let node = nodes[at]; Array.isArray(node); node = nodes[at]) {
    const [key, ends, next] = node;
    at = next[rank(ends, classes[key] as number)] as number;
  }
  return at;
}

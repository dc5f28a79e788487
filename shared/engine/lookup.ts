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

/** How many of these ascending numbers lie below something. */
export function rank(sorted: number[], below: (value: number) => boolean): number {
  let from = 0;
  for (let to = sorted.length; from < to; ) {
    const middle = (from + to) >> 1;
    if (below(sorted[middle] as number)) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** A number's class. `minus` gives the sign of a number on the axis minus that one. */
export function classOf(axis: number[], minus: (value: number) => number): number {
  const below = rank(axis, (value) => minus(value) < 0);
  return 2 * below + Number(below < axis.length && !minus(axis[below] as number));
}

/** Where the cell of these classes stands among the nodes. */
export function leafOf({ nodes }: Lookup, classes: number[]): number {
  let at = nodes.length - 1;
  for (let node = nodes[at]; Array.isArray(node); node = nodes[at]) {
    const [key, ends, next] = node;
    at = next[rank(ends, (end) => end < (classes[key] as number))] as number;
  }
  return at;
}

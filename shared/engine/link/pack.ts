import type { Path } from '../findings.ts';
import type { Branch, Cell, Lookup } from '../lookup.ts';

/** A lookup on the server, which knows where its cells were written. */
export interface Sourced extends Lookup {
  /** Per node that is a written cell. */
  places: (Path | undefined)[];
  /** Names the columns and properties that its cells come from. */
  columns: string[];
}

export interface Pack {
  leaf(cell: Cell, place?: Path): number;
  /** `next` has a node per class, or with `ends` per run of classes. */
  branch(key: number, next: number[], ends?: number[]): number;
  finish(root: number, axes: Lookup['axes'], columns?: string[]): Sourced;
}

/** Builds a lookup from its leaves up. What is equal is kept once, and a key that changes nothing is not asked. */
export function createPack(): Pack {
  const nodes: Lookup['nodes'] = [];
  const places: Sourced['places'] = [];
  const known = new Map<string, number>();
  const add = (node: Cell | Branch, place?: Path): number => {
    const name = `${JSON.stringify(node)} ${place ?? ''}`;
    if (!known.has(name)) {
      known.set(name, nodes.push(node) - 1);
      places.push(place);
    }
    return known.get(name) as number;
  };
  return {
    leaf: add,
    branch(key, next, ends = [...next.keys()]) {
      const last = (_: number, at: number): boolean => next[at] !== next[at + 1];
      const runs = next.filter(last);
      return runs.length > 1 ? add([key, ends.filter(last), runs]) : (runs[0] as number);
    },
    finish(root, axes, columns = []) {
      const upToRoot = <T>(list: T[]): T[] => list.slice(0, root + 1);
      return { axes, nodes: upToRoot(nodes), places: upToRoot(places), columns };
    },
  };
}

/** A lookup on one text, with a cell for each that it can be. */
export function byText(texts: string[], cellOf: (text: string, at: number) => Cell): Sourced {
  const pack = createPack();
  const leaves = texts.map((text, at) => pack.leaf(cellOf(text, at)));
  return pack.finish(pack.branch(0, leaves), [texts]);
}

/** The same lookup with other cells. It keeps no trace of the old ones, nor of where they were written. */
export function project({ axes, nodes }: Lookup, change: (cell: Cell) => Cell): Sourced {
  const pack = createPack();
  const moved: number[] = [];
  const move = (at: number): number => {
    const node = nodes[at];
    moved[at] ??= Array.isArray(node) ? pack.branch(node[0], node[2].map(move), node[1]) : pack.leaf(change(node));
    return moved[at];
  };
  return pack.finish(move(nodes.length - 1), axes);
}

export function cellsOf({ nodes }: Lookup): Cell[] {
  return nodes.filter((node): node is Cell => !Array.isArray(node));
}

import { MAX_TABLE_WORK } from '../limits.ts';
import { classOf, rank } from '../lookup.ts';
import type { KeyCell, Token } from './cells.ts';

/** What follows from one key. A number goes by its class among the cuts, and other text by `codes` or else `rest`. */
export interface Fork {
  cuts: number[];
  next: Tree[];
  codes: Map<string, Tree>;
  rest: Tree;
  /** Whatever the keys from here on are, a row matches. */
  total: boolean;
}

/** A fork per key, and then the rows that win: more than one is a tie. Null where no row matches. */
export type Tree = Fork | number[] | null;

export class TooIntricate extends Error {}

const isTotal = (tree: Tree): boolean => !!tree && (Array.isArray(tree) || tree.total);
const ascending = (values: Iterable<number>): number[] => [...new Set(values)].sort((a, b) => a - b);
const midway = (a: number, b: number): number => Number(((a + b) / 2).toPrecision(15));

/** One number of each class. */
function samples(cuts: number[]): number[] {
  return [...cuts.flatMap((cut, at) => [at ? ((cuts[at - 1] as number) + cut) / 2 : -Infinity, cut]), Infinity];
}

function forkOf(cuts: number[], next: Tree[], codes: Map<string, Tree>, rest: Tree): Fork {
  return { cuts, next, codes, rest, total: isTotal(rest) && [...next, ...codes.values()].every(isTotal) };
}

export function follow({ cuts, next, codes, rest }: Fork, token: Token): Tree {
  if (typeof token === 'string') return codes.get(token) ?? rest;
  return next[classOf(cuts, token)] ?? null;
}

/**
 * Settles, for all keys at once, which of the rows that match on every key is the closest: key by key from the left,
 * exact, then the nearest bound, then `*`. Throws `TooIntricate`.
 */
export function closestRows(table: KeyCell[][]): Tree {
  let work = MAX_TABLE_WORK;
  const spend = (amount: number): void => {
    work -= amount;
    if (work < 0) throw new TooIntricate();
  };

  const overlaid = new Map<Tree, Map<Tree, Tree>>();
  /** The first where it has a row, and else the second. */
  function overlay(first: Tree, second: Tree): Tree {
    spend(1);
    if (!first || !second || isTotal(first)) return first ?? second;
    const known = overlaid.get(first) ?? new Map<Tree, Tree>();
    overlaid.set(first, known);
    if (!known.has(second)) {
      const [a, b] = [first, second] as [Fork, Fork];
      let same = true;
      const both = (own: Tree, other: Tree): Tree => {
        const tree = overlay(own, other);
        same &&= tree === own;
        return tree;
      };
      const at = (token: Token): Tree => both(follow(a, token), follow(b, token));
      const cuts = ascending([...a.cuts, ...b.cuts]);
      const codes = new Map([...a.codes.keys(), ...b.codes.keys()].map((code) => [code, at(code)]));
      const fork = forkOf(cuts, samples(cuts).map(at), codes, both(a.rest, b.rest));
      known.set(second, same ? first : fork);
    }
    return known.get(second) as Tree;
  }

  function build(rows: number[], key: number): Tree {
    spend(rows.length);
    if (rows.length === 0) return null;
    if (key === table[0]?.length) return rows;
    const exact = new Map<Token, number[]>();
    const upTo = new Map<number, number[]>();
    const from = new Map<number, number[]>();
    const any: number[] = [];
    for (const row of rows) {
      const cell = table[row]?.[key] as KeyCell;
      const file = <T>(groups: Map<T, number[]>, under: T): unknown =>
        groups.get(under)?.push(row) ?? groups.set(under, [row]);
      if (cell === '*') any.push(row);
      else if ('codes' in cell) for (const code of cell.codes) file(exact, code);
      else if ('upTo' in cell) file(upTo, cell.upTo);
      else file(from, cell.from);
    }
    const built = new Map<number[], Tree>();
    const below = (group: number[] = []): Tree => {
      if (!built.has(group)) built.set(group, build(group, key + 1));
      return built.get(group) as Tree;
    };
    const [tops, bottoms] = [ascending(upTo.keys()), ascending(from.keys())];
    const rest = below(any);

    const closest = (token: Token): Tree => {
      let tree = below(exact.get(token));
      if (typeof token === 'string') return overlay(tree, rest);
      let up = rank(tops, token);
      let down = ((classOf(bottoms, token) + 1) >> 1) - 1;
      while (!isTotal(tree) && (up < tops.length || down >= 0)) {
        const [top, bottom] = [tops[up], bottoms[down]];
        const lead = top === undefined ? -1 : bottom === undefined ? 1 : token - midway(top, bottom);
        const above = (lead >= 0 && upTo.get(tops[up++] as number)) || [];
        const under = (lead <= 0 && from.get(bottoms[down--] as number)) || [];
        tree = overlay(tree, below(lead ? (lead > 0 ? above : under) : [...above, ...under]));
      }
      return overlay(tree, rest);
    };

    // Where `t/m` and `vanaf` overlap, the nearest changes halfway.
    spend(tops.length * bottoms.length);
    const turns = tops.flatMap((top) => bottoms.flatMap((bottom) => (bottom < top ? midway(top, bottom) : [])));
    const tokens = [...exact.keys()];
    const cuts = ascending([...tokens.filter((token) => typeof token === 'number'), ...tops, ...bottoms, ...turns]);
    const codes = new Map(tokens.flatMap((token) => (typeof token === 'string' ? [[token, closest(token)]] : [])));
    return forkOf(cuts, samples(cuts).map(closest), codes, rest);
  }

  return build([...table.keys()], 0);
}

/** Every fork, per key, and the first rows that tie. */
export function survey(root: Tree): { forks: Fork[][]; tie?: number[] } {
  const forks: Fork[][] = [];
  let level = new Set([root]);
  for (;;) {
    const own = [...level].filter((tree): tree is Fork => !!tree && !Array.isArray(tree));
    if (own.length === 0)
      return { forks, tie: [...level].find((rows): rows is number[] => Array.isArray(rows) && rows.length > 1) };
    forks.push(own);
    level = new Set(own.flatMap(({ next, codes, rest }) => [...next, ...codes.values(), rest]));
  }
}

import type { Cause } from '../../text/cause.ts';
import type { Path } from '../findings.ts';
import { MAX_KEYS } from '../limits.ts';
import { CELLS, LOOKUP } from './causes.ts';
import { type Column, findName, type KeyCell, numberIn, readColumn, readKey, type Table, tokenOf } from './cells.ts';
import { closestRows, type Fork, follow, survey, TooIntricate, type Tree } from './closest-row.ts';
import { createPack, type Sourced } from './pack.ts';

/** What is wrong with a lookup, and with the cells that are the cause. */
export class LookupFault extends Error {
  constructor(
    readonly why: Cause,
    readonly cells: [Path, Cause][] = [],
  ) {
    super(why.en);
  }
}

/** The texts that an argument can be, or null for a number. */
export type Domain = string[] | null;

export interface Found {
  table: Sourced;
  type: 'number' | 'text';
  /** The cell that makes a column of numbers text. */
  odd?: [Path, string];
}

type Settled = ReturnType<typeof survey> & { root: Tree };

/** A table is never changed in place, and many products and every keystroke in the editor read the same one. */
const settled = new WeakMap<Table, Map<string, Settled>>();

function settle(name: string, table: Table, keys: Domain[]): Settled {
  const faults: [Path, Cause][] = [];
  const tokens = keys.map((texts) => (texts ? new Set(texts.map(tokenOf)) : undefined));
  const rows = table.cells.map((cells, row) =>
    tokens.map((texts, column) => {
      const key = readKey(cells[column] ?? '', texts);
      if (typeof key === 'object' && 'en' in key) faults.push([['tables', name, row, column], key]);
      return key as KeyCell;
    }),
  );
  if (faults.length > 0) throw new LookupFault(LOOKUP.badKeys(name, keys.length), faults.slice(0, 20));
  const wordy = keys.findIndex(
    (texts, column) => !texts && !table.cells.some((cells) => /[\d*]/.test(cells[column] ?? '')),
  );
  if (wordy >= 0) throw new LookupFault(LOOKUP.codesForNumber(name, table.headings[wordy] ?? ''));

  const known = settled.get(table) ?? new Map<string, Settled>();
  settled.set(table, known);
  const reading = JSON.stringify(rows);
  if (!known.has(reading)) {
    try {
      const root = closestRows(rows);
      known.set(reading, { root, ...survey(root) });
    } catch (error) {
      throw error instanceof TooIntricate ? new LookupFault(LOOKUP.intricate(name)) : error;
    }
  }
  const result = known.get(reading) as Settled;
  const [first, second] = result.tie ?? [];
  if (first === undefined || second === undefined) return result;
  const keysOf = (row: number): string => table.cells[row]?.slice(0, keys.length).join('; ') ?? '';
  const tie = (row: number, other: number): [Path, Cause] => [
    ['tables', name, row, 0],
    CELLS.tie(keysOf(row), keysOf(other)),
  ];
  throw new LookupFault(LOOKUP.tie(name, keys.length), [tie(first, second), tie(second, first)]);
}

/** The type that these columns share. */
export function typeOfColumns(columns: [Column, (row: number) => [Path, string]][]): Pick<Found, 'type' | 'odd'> {
  for (const [{ ambiguous }, cellAt] of columns) {
    if (ambiguous === undefined) continue;
    const [path, word] = cellAt(ambiguous);
    throw new LookupFault(CELLS.ambiguous(word), [[path, CELLS.ambiguous(word)]]);
  }
  const texts = columns.filter(([{ type }]) => type === 'text');
  const [text, cellAt] = texts.find(([{ odd }]) => odd !== undefined) ?? texts[0] ?? [];
  if (!text || !cellAt) return { type: 'number' };
  const [path, word] = cellAt(text.odd ?? text.cells.findIndex((cell) => cell != null));
  if (columns.some(([{ type }]) => type === 'number'))
    throw new LookupFault(LOOKUP.mixed(word), [[path, CELLS.noNumber(word)]]);
  return { type: 'text', ...(text.odd !== undefined && { odd: [path, word] }) };
}

/** The tree of one lookup: its keys in order and then its column, for only the texts that each can be. */
export function linkTable(name: string, table: Table, column: Domain, keys: Domain[], requests: boolean): Found {
  const headings = table.headings.slice(keys.length);
  if (keys.length > MAX_KEYS || headings.length === 0) throw new LookupFault(LOOKUP.tooManyKeys(name, keys.length));
  const sizes = [...new Set(headings.flatMap((heading) => numberIn(heading) ?? []))].sort((a, b) => a - b);
  const picks = column
    ? column.map((text) => findName(headings, text))
    : [...sizes.flatMap((size) => [-1, headings.findIndex((heading) => numberIn(heading) === size)]), -1];
  const used = [...new Set(picks)].filter((pick) => pick >= 0);
  if (used.length === 0) {
    throw new LookupFault(
      LOOKUP.unknownColumn(name, column?.find((text) => text !== 'NVT') ?? '…', headings, keys.length),
    );
  }
  const pathOf = (row: number, pick: number): Path => ['tables', name, row, keys.length + pick];
  const written = (row: number, pick: number): string => table.cells[row]?.[keys.length + pick] ?? '';
  const columns = new Map(
    used.map((pick) => [
      pick,
      readColumn(
        table.cells.map((_, row) => written(row, pick)),
        requests,
      ),
    ]),
  );
  const kind = typeOfColumns(
    [...columns].map(([pick, own]) => [own, (row) => [pathOf(row, pick), written(row, pick)]]),
  );

  const { root, forks } = settle(name, table, keys);
  const axes = keys.map(
    (texts, key) => texts ?? [...new Set(forks[key]?.flatMap(({ cuts }) => cuts))].sort((a, b) => a - b),
  );
  const tokens = keys.map((texts) => texts?.map(tokenOf));
  const marks = axes.map((axis) => new Map<unknown, number>(axis.map((mark, at) => [mark, at])));
  const pack = createPack();
  const packed = new Map<Tree, number>([[null, pack.leaf(null)]]);
  const cellsAt = (row: number): number =>
    pack.branch(
      keys.length,
      picks.map((pick) => {
        const cell = pick < 0 ? null : columns.get(pick)?.cells[row];
        return pack.leaf(cell, cell === null ? undefined : pathOf(row, pick));
      }),
    );
  const forkAt = (fork: Fork, key: number): number => {
    const onward = (tree: Tree): number => nodeOf(tree, key + 1);
    const own = tokens[key];
    if (own)
      return pack.branch(
        key,
        own.map((token) => onward(follow(fork, token))),
      );
    const ends = fork.cuts.flatMap((cut) => [0, 1].map((side) => 2 * (marks[key]?.get(cut) ?? 0) + side));
    return pack.branch(key, fork.next.map(onward), [...ends, 2 * (axes[key]?.length ?? 0)]);
  };
  function nodeOf(tree: Tree, key: number): number {
    if (!packed.has(tree))
      packed.set(tree, Array.isArray(tree) ? cellsAt(tree[0] as number) : forkAt(tree as Fork, key));
    return packed.get(tree) as number;
  }
  const names = used.map((pick) => `tables/${name}/${headings[pick]}`);
  return { ...kind, table: pack.finish(nodeOf(root, 0), [...axes, column ?? sizes], names) };
}

import { type Fields, isFields, same } from '../../api/values.ts';
import type { Table } from '../../engine/link/cells.ts';
import type { Grid } from '../../pricing/catalogue.ts';
import { cellsBySize, type GridCell } from './grid-cells.ts';
import { ENTRIES, type Identity, pairUp, rowIdentities, rowsOf, SURE } from './pair.ts';

/** Something as it was, and as each of two sides made it. Undefined is absent. */
export type Sides<T = unknown> = [base: T, ours: T, theirs: T];

/** May join what both sides changed. `keys` lead to it, without the places in lists: `['price', 'amount']`. */
export type Settle = (sides: Sides, keys: string[]) => { value: unknown } | undefined;

export interface Merged<T> {
  result: T;
  /** Both sides changed the same thing differently, and ours was kept. */
  clash: boolean;
}

/** Lists whose order or meaning does not survive taking them apart. */
const WHOLE = /^(category|per|width|height|box|valance|sections)$/;
/** An entry that one side made into another kind cannot take the other's changes. */
const KINDS = ['grid', 'amount', 'percent', 'part', 'pack'];

const kindOf = (entry: Fields): string =>
  JSON.stringify([
    KINDS.filter((key) => key in entry),
    entry.type,
    entry.listed_per,
    'category' in entry && entry.unit,
  ]);
const each = <T, U>(sides: Sides<T>, map: (side: T) => U): Sides<U> => sides.map(map) as Sides<U>;

/** The ids of the side that moved things, with each that only the other has behind the one that it follows there. */
function inOrder([base, ours, theirs]: Sides<string[]>): string[] {
  const known = new Set(base);
  const kept = new Set(ours);
  const moved = !same(
    ours.filter((id) => known.has(id)),
    base.filter((id) => kept.has(id)),
  );
  const [first, second] = moved ? [ours, theirs] : [theirs, ours];
  const placed = new Set(first);
  const following = new Map<string | undefined, string[]>();
  let last: string | undefined;
  for (const id of second) {
    if (placed.has(id)) last = id;
    else following.get(last)?.push(id) ?? following.set(last, [id]);
  }
  return [...(following.get(undefined) ?? []), ...first.flatMap((id) => [id, ...(following.get(id) ?? [])])];
}

/** Joins two changes to a product, a grid, a list, a table, the parts, the charges or cases: rule by rule and cell by cell. */
export function mergeChanges<T>(all: Sides<T>, settle?: Settle): Merged<T> {
  let clash = false;

  function merge(sides: Sides, keys: string[]): unknown {
    const [base, ours, theirs] = sides;
    if (same(ours, base)) return theirs;
    if (same(theirs, base) || same(theirs, ours)) return ours;
    const settled = settle?.(sides, keys);
    if (settled) return settled.value;
    const joined = join(sides, keys);
    clash ||= joined === undefined;
    return joined ?? ours;
  }

  function join([base, ours, theirs]: Sides, keys: string[]): unknown {
    if (Array.isArray(ours) && Array.isArray(theirs) && !WHOLE.test(keys.at(-1) ?? '')) {
      return lists([Array.isArray(base) ? base : [], ours, theirs], keys, ENTRIES, SURE);
    }
    if (!isFields(ours) || !isFields(theirs) || kindOf(ours) !== kindOf(theirs)) return undefined;
    const sides = [isFields(base) ? base : {}, ours, theirs] as Sides<Fields>;
    const has = (key: string): boolean => keys.length === 0 && key in ours && !('features' in ours);
    if (has('cents')) return base ? grids(sides as unknown as Sides<Grid>) : undefined;
    if (has('headings')) return base ? tables(sides as unknown as Sides<Table>) : undefined;
    return fields(sides, keys);
  }

  function fields(sides: Sides<Fields>, keys: string[]): Fields {
    const merged = Object.keys({ ...sides[1], ...sides[2] }).map((key) => [
      key,
      merge(
        each(sides, (side) => side[key]),
        [...keys, key],
      ),
    ]);
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }

  function lists<E>([base, ours, theirs]: Sides<E[]>, keys: string[], kept: Identity<E>[], added: Identity<E>[]): E[] {
    const idsOf = (side: E[], name: string): string[] => {
      const pairs = pairUp(base, side, kept);
      return side.map((_, at) => `${pairs.get(at) ?? `${name} ${at}`}`);
    };
    const ids: Sides<string[]> = [base.map((_, at) => `${at}`), idsOf(ours, 'ours'), idsOf(theirs, 'theirs')];
    const [mine = [], others = []] = [ids[1], ids[2]].map((side) => side.flatMap((id, at) => (/ /.test(id) ? at : [])));
    const twins = pairUp(
      mine.map((at) => ours[at] as E),
      others.map((at) => theirs[at] as E),
      added,
    );
    for (const [other, own] of twins) ids[2][others[other] as number] = `ours ${mine[own]}`;
    const byId = [base, ours, theirs].map((side, at) => new Map(side.map((entry, place) => [ids[at]?.[place], entry])));
    const merged = inOrder(ids).map((id) => merge(byId.map((side) => side.get(id)) as Sides, keys));
    return merged.filter((entry) => entry !== undefined) as E[];
  }

  function grids(sides: Sides<Grid>): Grid | undefined {
    const axes = each(sides, ({ rows, columns }) => ({ rows, columns }));
    // Sizes from two different books make no grid together.
    if (!same(axes[0], axes[1]) && !same(axes[0], axes[2]) && !same(axes[1], axes[2])) return undefined;
    const { rows, columns } = same(axes[0], axes[1]) ? axes[2] : axes[1];
    const readers = each(sides, cellsBySize);
    const cellAt = (row: number, column: number | string): GridCell =>
      merge(
        each(readers, (read) => read(row, column)),
        ['cents'],
      ) as GridCell;
    const cells = rows.map((row) => columns.map((column) => cellAt(row, column)));
    // For the clash: one side may have changed a cell that the other dropped.
    for (const row of axes[0].rows) for (const column of axes[0].columns) cellAt(row, column);
    const requests = rows.flatMap((row, at) =>
      columns.flatMap(
        (column, place): NonNullable<Grid['requests']> => (cells[at]?.[place] === 'request' ? [[row, column]] : []),
      ),
    );
    return {
      ...fields(
        each(sides, ({ vat_included }) => ({ vat_included })),
        [],
      ),
      rows,
      columns,
      cents: cells.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : null))),
      ...(requests.length > 0 && { requests }),
    };
  }

  function tables(sides: Sides<Table>): Table | undefined {
    const names = each(sides, (side) => side.headings);
    const common = names[0].filter((heading) => names.every((side) => side.includes(heading)));
    // A table that is still being typed may have one heading twice.
    if (common.length === 0 || names.some((side) => new Set(side).size < side.length)) return undefined;
    const headings = lists(names, ['headings'], SURE, SURE);
    const identities = rowIdentities(common);
    const rows = lists(each(sides, rowsOf), ['cells'], identities, identities.slice(0, 2));
    return { headings, cells: rows.map((row) => headings.map((heading) => `${row[heading] ?? ''}`)) };
  }

  const result = merge(all, []) as T;
  return { result, clash };
}

import { fold } from '../../../../../shared/text/fold.ts';
import { sizeOf } from '../grid-labels.ts';
import type { Block, Layout, Placed } from '../grid-layout.ts';

/** By size or heading, its place on an axis. */
type Axis = Map<string, number>;

/** More than a page splits a grid into; a row per price has a block for each. */
const MAX_BLOCKS = 50;
const known = new WeakMap<Placed[], Axis>();

function axisOf(labels: Placed[]): Axis {
  const axis =
    known.get(labels) ?? new Map(labels.map(({ cell }, at) => [String(sizeOf(cell)?.value ?? fold(String(cell))), at]));
  known.set(labels, axis);
  return axis;
}

const keysOf = ({ blocks }: Layout, along: 'top' | 'side'): Set<string> =>
  new Set(blocks.flatMap((block) => [...axisOf(block[along]).keys()]));
const shared = (a: Axis | Set<string>, b: Axis | Set<string>): string[] => [...b.keys()].filter((key) => a.has(key));
const mostly = (a: Set<string>, b: Set<string>): boolean => shared(a, b).length * 2 > Math.min(a.size, b.size);

/** A page may repeat the last size of the one before it. */
function beyond(a: Set<string>, b: Set<string>): boolean {
  const [sizes, fresh] = [[...a].map(Number), [...b].filter((key) => !a.has(key)).map(Number)];
  const [start = 0, end = 0] = [sizes[0], sizes.at(-1)];
  return (
    b.size - fresh.length <= 1 && fresh.length > 0 && fresh.every((size) => (end < start ? size < end : size > end))
  );
}

/** Whether the sizes that both have hold the same; undefined if there are none. */
function agree(a: Block, b: Block): boolean | undefined {
  const [columns, rows] = [shared(axisOf(a.top), axisOf(b.top)), shared(axisOf(a.side), axisOf(b.side))];
  if (columns.length === 0 || rows.length === 0) return undefined;
  const cell = ({ top, side, cells }: Block, row: string, column: string): unknown =>
    cells[axisOf(side).get(row) ?? 0]?.[axisOf(top).get(column) ?? 0]?.cell;
  return rows.every((row) => columns.every((column) => cell(a, row, column) === cell(b, row, column)));
}

/** The second has further sizes on one axis for those of the first on the other, or fills a corner that it lacks. */
export function followsOn(first: Layout, second: Layout): boolean {
  if (first.headings !== second.headings || first.blocks.length + second.blocks.length > MAX_BLOCKS) return false;
  const [top, side] = [keysOf(first, 'top'), keysOf(first, 'side')];
  const [nextTop, nextSide] = [keysOf(second, 'top'), keysOf(second, 'side')];
  const overlaps = first.blocks.flatMap((a) => second.blocks.flatMap((b) => agree(a, b) ?? []));
  if (overlaps.length === 0 && mostly(top, nextTop) && mostly(side, nextSide)) return true;
  const goesOn = (beyond(top, nextTop) && mostly(side, nextSide)) || (beyond(side, nextSide) && mostly(top, nextTop));
  return goesOn && overlaps.every(Boolean);
}

import { type Box, FALSE, meter, TRUE, UNKNOWN, type Variable } from './conditions.ts';
import { classAt, type Reader } from './exact.ts';
import type { Expression } from './expression.ts';
import { classOf, type Lookup, rank } from './lookup.ts';
import { type Bounds, EXACT_COST, FIRST, propose, put, range, whole } from './range.ts';

/** A key as it is written and compiled. It has a variable when it is just a step. */
export type Key = [node: Expression, bounds: Bounds, variable?: Variable];

/** The lowest and highest cell that a box can reach. `idOf` gives a text its number. */
export function lookupBounds(
  { axes, nodes }: Lookup,
  compiled: Key[],
  idOf: (text: string) => number,
  reader: (box: Box) => Reader,
): Bounds {
  const numbered = (cell: unknown): unknown => (typeof cell === 'string' ? idOf(cell) : cell);
  const cells = nodes.map(numbered) as (number | null | undefined)[];
  const keys = compiled.map(([node, bounds, variable], at) => {
    const axis = axes[at] as string[] | number[];
    const marks = axis.map(numbered) as number[];
    const text = typeof axis[0] === 'string';
    return { node, bounds, variable, axis, marks, text, from: 0, to: 0, urgency: 0, step: 0, cut: 0 };
  });
  type State = (typeof keys)[number];
  // Branches share nodes, which one evaluation visits once.
  const seen = nodes.map(() => 0);
  let turn = 0;
  let low = 0;
  let high = 0;
  let gap = false;
  /** The first key whose classes lead to different nodes. */
  let fork: State | undefined;

  function visit(at: number): void {
    const node = nodes[at];
    const cell = cells[at];
    if (seen[at] === turn) return;
    seen[at] = turn;
    if (Array.isArray(node)) {
      const [, ends, next] = node;
      const key = keys[node[0]] as State;
      const first = rank(ends, (end) => end < key.from);
      const last = key.from < key.to ? rank(ends, (end) => end < key.to) : first;
      if (first < last && !fork) {
        fork = key;
        const end = ends[(first + last - 1) >> 1] as number;
        const mark = key.marks[end >> 1] as number;
        // A step is split where the table changes, and anything else where it asks to be.
        if (key.variable && key.text === !!key.variable.options) {
          key.urgency = FIRST;
          key.step = key.variable.index;
          key.cut = key.text ? end - 1 : end & 1 ? Math.floor(mark) : Math.ceil(mark) - 1;
        }
      }
      meter.left -= (last - first + 2) >> 1;
      for (let run = first; run <= last; run++) visit(next[run] as number);
    } else if (cell == null) gap = true;
    else {
      low = Math.min(low, cell);
      high = Math.max(high, cell);
    }
  }

  return (box) => {
    const { urgency, step, cut, lacking } = range;
    let lacks = FALSE;
    let doubtful: State | undefined;
    for (const key of keys) {
      const { variable, marks } = key;
      if (variable && key.text) {
        key.from = (box.low[variable.index] as number) + 1;
        key.to = (box.high[variable.index] as number) + 1;
        continue;
      }
      range.urgency = range.lacking = 0;
      key.bounds(box);
      key.urgency = range.urgency;
      key.step = range.step;
      key.cut = range.cut;
      if (range.lacking > lacks) [lacks, doubtful] = [range.lacking, key];
      if (key.text) {
        key.from = range.low < range.high ? 0 : marks.indexOf(range.low);
        key.to = range.low < range.high ? marks.length - 1 : key.from;
        continue;
      }
      // Infinity times 0 is no number, and then any class is possible.
      key.from = classOf(marks, (mark) => (range.low <= range.high ? mark - range.low : 1));
      key.to = classOf(marks, (mark) => (range.low <= range.high ? mark - range.high : -1));
      if (key.from < key.to && !key.urgency) {
        meter.left -= EXACT_COST;
        key.from = key.to = classAt(key.axis, key.node, reader(box)) ?? 0;
      }
    }
    turn++;
    low = Infinity;
    high = -Infinity;
    gap = false;
    fork = undefined;
    visit(nodes.length - 1);
    lacks = Math.max(lacks, low > high ? TRUE : gap ? UNKNOWN : FALSE);
    range.lacking = Math.max(lacking, lacks);
    range.urgency = 0;
    propose(urgency, step, cut);
    if (lacks === TRUE) return put(0, 0);
    const key = low < high || gap ? fork : doubtful;
    if (key) propose(key.urgency, key.step, key.cut);
    put(low, high, whole(low) && whole(high));
  };
}

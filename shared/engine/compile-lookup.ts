import { type Box, FALSE, meter, TRUE, UNKNOWN, type Variable } from './conditions.ts';
import { classAt, type Reader } from './exact.ts';
import type { Expression } from './expression.ts';
import { classOf, type Lookup, rank } from './lookup.ts';
import { type Bounds, EXACT_COST, FIRST, propose, put, range, whole } from './range.ts';

/** A key as it is written and compiled. It has a variable when it is just a step. */
export type Key = [node: Expression, bounds: Bounds, variable?: Variable];

/** The classes that a key has in the box, and the split that would narrow them. */
interface Span {
  from: number;
  to: number;
  urgency: number;
  step: number;
  cut: number;
  /** How many classes it has, and those of it and the later keys as one number. */
  size: number;
  state: number;
  /** Reads the box, and gives whether the key lacks a value. */
  read(box: Box): number;
  /** Asks to be split after a class. */
  part(end: number): void;
}

/** A node with what can be reached from it: the lowest and highest cell, and whether one is missing. */
interface Reach {
  key: Span | undefined;
  ends: number[];
  next: Reach[];
  /** That of its key when this was worked out. */
  state: number;
  low: number;
  high: number;
  gap: boolean;
  /** The first node from here whose classes lead to different nodes, and a class between those. */
  fork: Reach | undefined;
  cut: number;
}

function spanOf(
  axis: string[] | number[],
  [node, bounds, variable]: Key,
  marks: number[],
  reader: (box: Box) => Reader,
): Span {
  const text = typeof axis[0] === 'string';
  // A step is split where the table changes, and anything else where it asks to be.
  const direct = text === !!variable?.options && variable;
  const span: Span = {
    from: 0,
    to: 0,
    urgency: 0,
    step: 0,
    cut: 0,
    size: 2 * axis.length + 2,
    state: 0,
    read(box) {
      if (direct && text) {
        span.from = (box.low[direct.index] as number) + 1;
        span.to = (box.high[direct.index] as number) + 1;
        return FALSE;
      }
      range.urgency = range.lacking = 0;
      bounds(box);
      const { low, high, urgency, lacking } = range;
      span.urgency = urgency;
      span.step = range.step;
      span.cut = range.cut;
      // Infinity times 0 is no number, and then any class is possible.
      const wide = text ? low < high : !(low <= high);
      span.from = wide ? 0 : text ? marks.indexOf(low) : classOf(marks, low);
      span.to = wide ? 2 * marks.length : text ? span.from : classOf(marks, high);
      if (span.from < span.to && !urgency) {
        meter.left -= EXACT_COST;
        span.from = span.to = classAt(axis, node, reader(box)) ?? 0;
      }
      return lacking;
    },
    part(end) {
      const mark = marks[end >> 1] as number;
      if (direct) propose(FIRST, direct.index, text ? end - 1 : end & 1 ? Math.floor(mark) : Math.ceil(mark) - 1);
      else propose(span.urgency, span.step, span.cut);
    },
  };
  return span;
}

/** A search narrows one key at a time, so what lies below the keys that stayed the same is not worked out again. */
function visit(node: Reach): void {
  const { key, ends, next } = node;
  if (!key || node.state === key.state) return;
  const first = rank(ends, key.from);
  const last = Math.min(rank(ends, key.to), ends.length - 1);
  meter.left -= 1 + ((last - first) >> 3);
  node.state = key.state;
  node.low = Infinity;
  node.high = -Infinity;
  node.gap = false;
  for (let run = first; run <= last; run++) {
    const child = next[run] as Reach;
    visit(child);
    if (child.low < node.low) node.low = child.low;
    if (child.high > node.high) node.high = child.high;
    node.gap ||= child.gap;
  }
  node.fork = first < last ? node : next[first]?.fork;
  node.cut = ends[Math.max(0, first + last - 1) >> 1] as number;
}

/** The lowest and highest cell that a box can reach. `idOf` gives a text its number. */
export function lookupBounds(
  { axes, nodes }: Lookup,
  compiled: Key[],
  idOf: (text: string) => number,
  reader: (box: Box) => Reader,
): Bounds {
  const numbered = (cell: string | number): number => (typeof cell === 'string' ? idOf(cell) : cell);
  const keys = axes.map((axis, at) => spanOf(axis, compiled[at] as Key, axis.map(numbered), reader));
  const backwards = [...keys].reverse();
  const tree: Reach[] = [];
  for (const node of nodes) {
    const [key = -1, ends = [], next = []] = Array.isArray(node) ? node : [];
    const gap = key >= 0 || node == null;
    const low = gap ? Infinity : numbered(node as string | number);
    tree.push({
      key: keys[key],
      ends,
      next: next.map((at) => tree[at] as Reach),
      state: 0,
      low,
      high: gap ? -low : low,
      gap,
      fork: undefined,
      cut: 0,
    });
  }
  const root = tree.at(-1) as Reach;
  let turn = 0;

  return (box) => {
    const { urgency, step, cut, lacking } = range;
    let lacks = FALSE;
    let doubtful: Span | undefined;
    for (const key of keys) {
      const own = key.read(box);
      if (own > lacks) doubtful = key;
      lacks = Math.max(lacks, own);
    }
    let node = root;
    for (let key = node.key; key && key.from === key.to; key = node.key) {
      node = node.next[rank(node.ends, key.from)] as Reach;
    }
    if (node.key) {
      let state = 1;
      for (const key of backwards) {
        state = (state * key.size + key.from) * key.size + key.to;
        // Past what a float tells apart, nothing is taken for the same.
        key.state = state < 9e15 ? state : --turn;
      }
      visit(node);
    }
    const { low, high, gap, fork } = node;
    lacks = Math.max(lacks, low > high ? TRUE : gap ? UNKNOWN : FALSE);
    range.lacking = Math.max(lacking, lacks);
    range.urgency = 0;
    propose(urgency, step, cut);
    if (lacks === TRUE) return put(0, 0);
    if (low < high || gap) fork?.key?.part(fork.cut);
    else if (doubtful) propose(doubtful.urgency, doubtful.step, doubtful.cut);
    put(low, high, whole(low) && whole(high));
  };
}

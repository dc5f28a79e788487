import { type Box, FALSE, type Variable } from './conditions.ts';
import { explain } from './explain.ts';
import type { Model } from './model.ts';
import type { Outcome, Solver, Space } from './solver.ts';

/** What can be asked about one step, after some answers. A value that the budget leaves undecided counts as possible. */
export interface Outlook {
  possible(value: number): boolean;
  /** The space in which the step has this value. */
  after(value: number): Position;
  /** The possible value closest to `from`, going towards `to`. */
  nearest(from: number, to: number): number | undefined;
  /** The lowest and highest possible value. Without any, which only a spent budget leads to, min is above max. */
  range(): [min: number, max: number];
  /** The step's value, if just one is possible. */
  only(): number | undefined;
  /** A constraint of the step's own refuses the value. */
  outOfBounds(value: number): boolean;
  /** Why a value is not possible, in Dutch. */
  reason(value: number): string;
}

/** A space that remembers what it was asked, since each new answer replays the ones before it. */
export interface Position extends Space {
  outlook(variable: Variable): Outlook;
}

export function createPosition(model: Model, solver: Solver, { low, high, witness }: Space): Position {
  const outlooks: Outlook[] = [];
  const position: Position = {
    low,
    high,
    witness,
    outlook: (variable) => (outlooks[variable.index] ??= createOutlook(model, solver, position, variable)),
  };
  return position;
}

/** Possible, without a witness of its own. */
const FITS: Outcome = {};

function createOutlook(model: Model, solver: Solver, space: Space, variable: Variable): Outlook {
  const { index, step, options } = variable;
  const top = model.box.high[index] as number;
  const readers = model.readers[index] ?? [];
  // Only the last one is kept, so a long-lived engine holds a single path.
  let last: Position | undefined;
  let accepted: number | undefined;
  let ends: [number, number] | undefined;
  let only: [number?] | undefined;
  /** A makeable product in this space, as a box of one point. */
  let sample: Box | undefined;
  // What is settled stays settled: an option that one budget ruled out must not come back on offer under a smaller one.
  const settled: Outcome[] = [];

  const fixed = (value: number): Space => {
    const box = { low: space.low.slice(), high: space.high.slice(), witness: space.witness };
    box.low[index] = box.high[index] = value;
    return box;
  };
  const ask = (from: number, to: number): Outcome => {
    const outcome = solver.solve(space, index, from, to);
    if (outcome.witness) {
      space.witness = outcome.witness;
      const values = outcome.witness.slice();
      sample = { low: values, high: values };
    }
    return outcome;
  };
  const outcomeOf = (value: number): Outcome => {
    let outcome = settled[value];
    if (outcome) return outcome;
    // Most options need no search: they fit the sample as it is, or an earlier answer rules them out.
    if (sample) sample.low[index] = value;
    if (sample && readers.every(({ test }) => test(sample as Box))) return FITS;
    const box = fixed(value);
    const direct = readers.find(({ test }) => test(box) === FALSE);
    outcome = direct ? { conflict: [direct] } : ask(value, value);
    if (options && (outcome.conflict || outcome.witness)) settled[value] = outcome;
    return outcome;
  };

  const nearest = (from: number, to: number): number | undefined => {
    const direction = from < to ? 1 : -1;
    let found: number | undefined;
    // Ask for the whole rest first, and right after a find for what lies before it: the search stays close to `from`.
    for (let turn = 0; (to - from) * direction >= 0; turn++) {
      const edge = turn % 3 === 2 ? from + Math.trunc((to - from) / 2) : to;
      const { witness, conflict } = ask(from, edge);
      if (conflict) from = edge + direction;
      else {
        found = witness ? (witness[index] as number) : from;
        to = found - direction;
      }
    }
    return found;
  };

  const range = (): [number, number] => {
    if (!ends) {
      const min = nearest(step.min ?? 0, top);
      ends = min === undefined ? [1, 0] : [min, nearest(top, min) ?? min];
    }
    return ends;
  };

  return {
    nearest,
    range,
    possible(value) {
      if (value !== accepted && outcomeOf(value).conflict) return false;
      accepted = value;
      return true;
    },
    after(value) {
      if (last?.low[index] !== value) last = createPosition(model, solver, fixed(value));
      return last;
    },
    only() {
      if (!only) {
        const found = options ? [] : [...new Set(range())];
        for (let value = 0; options && value <= top && found.length < 2; value++)
          if (!outcomeOf(value).conflict) found.push(value);
        only = found.length > 1 ? [] : [found[0]];
      }
      return only[0];
    },
    outOfBounds: (value) => readers.some(({ owner, test }) => owner === variable && !test(fixed(value))),
    reason(value) {
      const { conflict = [] } = outcomeOf(value);
      return explain(model, space, variable, conflict[1] ? solver.core(fixed(value), conflict) : conflict);
    },
  };
}

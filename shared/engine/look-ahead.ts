import { FALSE, type Variable } from './conditions.ts';
import type { Constraint, Model } from './model.ts';
import type { Outcome, Solver, Space } from './solver.ts';
import { TEXTS } from './texts.ts';

/** What can be asked about one step, after some answers. A value that the budget leaves undecided counts as possible. */
export interface Outlook {
  possible(value: number): boolean;
  /** The space in which the step has this value. */
  after(value: number): Position;
  /** The possible value closest to `from`, going towards `to`. */
  nearest(from: number, to: number): number | undefined;
  /** The step's value, if just one is possible. */
  only(): number | undefined;
  /** Why a value is not possible, in Dutch. */
  reason(value: number): string;
}

/** A space that remembers what it was asked, since each new answer replays the ones before it. */
export interface Position extends Space {
  outlook(variable: Variable): Outlook;
}

export function createPosition(model: Model, solver: Solver, space: Space): Position {
  const outlooks = new Map<Variable, Outlook>();
  const position: Position = {
    ...space,
    outlook(variable) {
      if (!outlooks.has(variable)) outlooks.set(variable, createOutlook(model, solver, position, variable));
      return outlooks.get(variable) as Outlook;
    },
  };
  return position;
}

function createOutlook(model: Model, solver: Solver, space: Space, variable: Variable): Outlook {
  const { index } = variable;
  const top = model.box.high[index] as number;
  // Only the last one is kept, so a long-lived engine holds a single path.
  let last: Position | undefined;
  let accepted: number | undefined;
  let only: [number?] | undefined;
  // What is settled stays settled: an option that one budget ruled out must not come back on offer under a smaller one.
  const settled: Outcome[] = [];

  const narrowed = (from: number, to: number): Space => {
    const { low, high, witness } = space;
    const box = { low: low.slice(), high: high.slice(), witness };
    box.low[index] = Math.min(from, to);
    box.high[index] = Math.max(from, to);
    return box;
  };
  const ask = (box: Space): Outcome => {
    const outcome = solver.solve(box);
    space.witness = outcome.witness ?? space.witness;
    return outcome;
  };

  const outcomeOf = (value: number): Outcome => {
    const outcome = settled[value] ?? ask(narrowed(value, value));
    if (variable.options && outcome.conflict) settled[value] = outcome;
    return outcome;
  };
  /** An earlier step by its title and answer; any other by its title. */
  const named = ({ step, index: other, options }: Variable): string => {
    const value = space.low[other] as number;
    const answer = options ? options[value]?.title : `${value} ${step.unit ?? ''}`.trim();
    return value === space.high[other] && value >= 0 ? `${step.title} (${answer})` : step.title;
  };

  const nearest = (from: number, to: number): number | undefined => {
    const direction = from < to ? 1 : -1;
    let found: number | undefined;
    // Ask for the whole rest first, and right after a find for what lies before it: a witness tends to sit on the edge.
    for (let turn = 0; (to - from) * direction >= 0; turn++) {
      const edge = turn % 3 === 2 ? from + Math.trunc((to - from) / 2) : to;
      const box = narrowed(from, edge);
      const { witness, conflict } = ask(box);
      if (conflict) from = edge + direction;
      else {
        found = witness ? (witness[index] as number) : from;
        to = found - direction;
      }
    }
    return found;
  };

  return {
    nearest,
    possible(value) {
      if (value !== accepted && outcomeOf(value).conflict) return false;
      accepted = value;
      return true;
    },
    after(value) {
      if (last?.low[index] !== value) last = createPosition(model, solver, narrowed(value, value));
      return last;
    },
    only() {
      if (!only) {
        const value = top < 0 ? undefined : ask(narrowed(0, top)).witness?.[index];
        const none = (from: number, to: number): boolean => from > to || !!ask(narrowed(from, to)).conflict;
        only = [value !== undefined && none(0, value - 1) && none(value + 1, top) ? value : undefined];
      }
      return only[0];
    },
    reason(value) {
      const box = narrowed(value, value);
      const direct = model.readers[index]?.find((constraint) => constraint.test(box) === FALSE);
      const core: Constraint[] = direct ? [direct] : solver.core(box, outcomeOf(value).conflict ?? []);
      const worded = core.find(({ owner, reason }) => reason && (owner === variable || !owner));
      const later = core.filter(({ owner }) => owner && owner.index > index).pop()?.owner;
      // A later option's own reason explains that option, not this value: name its step, and add the reason if it is the only one.
      const [reason, second] = new Set(core.flatMap((constraint) => constraint.reason ?? []));
      if (worded?.reason) return worded.reason;
      if (later) return TEXTS.nothingLeft(later.step.title) + (reason && !second ? ` (${reason})` : '');
      const read = new Set(core.flatMap((constraint) => constraint.steps));
      return TEXTS.notWith(model.variables.filter((other) => other !== variable && read.has(other.index)).map(named));
    },
  };
}

import { type Box, FALSE, meter, split, TRUE, UNKNOWN } from './conditions.ts';
import { BUDGET } from './limits.ts';
import type { Constraint, Model } from './model.ts';

/** The products that are still in play. */
export interface Space extends Box {
  /** A makeable product, in or near the box; absent until one is found. */
  witness?: number[];
}

/** With neither of the two, the budget ran out first. */
export interface Outcome {
  witness?: number[];
  /** Constraints that nothing in the box meets together. */
  conflict?: Constraint[];
}

export interface Solver {
  /** With `step`, its value must lie between `from` and `to`, and the search starts at `from`. */
  solve(space: Space, step?: number, from?: number, to?: number): Outcome;
  /** The part of a conflict that cannot be missed, in the order of the product. */
  core(box: Box, conflict: Constraint[]): Constraint[];
  /** Starts a new budget. */
  refuel(): void;
  /** How many questions the budget has left undecided. */
  undecided: number;
}

/** What a question gets when the budget is spent, so that easy ones are still answered. */
const RESERVE = 1000;
/** Keeps the search within any browser's stack. */
const MAX_NESTING = 1000;

export function createSolver({ constraints, readers }: Model): Solver {
  meter.left = BUDGET;
  let floor = 0;
  let box: Box = { low: [], high: [] };
  /** The candidate product, as a box of one point. It always lies in `box`. */
  let point = box;

  const start = ({ low, high, witness = low }: Space): number[] => {
    const values = witness.slice();
    for (let step = values.length; step--; )
      values[step] = Math.max(low[step] as number, Math.min(high[step] as number, values[step] as number));
    box = { low: low.slice(), high: high.slice() };
    point = { low: values, high: values };
    // Half of what is left, so that one hard question does not starve the next.
    floor = Math.min(meter.left / 2, meter.left - RESERVE);
    return values;
  };
  const broken = (constraint: Constraint): boolean => {
    meter.left--;
    return !constraint.test(point);
  };

  /** Splits constraints into groups that share no step that is still free. */
  const groupsOf = (open: Constraint[]): Constraint[][] => {
    const parent: number[] = open.map((_, at) => at);
    const root = (at: number): number => {
      while (parent[at] !== at) at = parent[at] = parent[parent[at] as number] as number;
      return at;
    };
    const first: number[] = Array(readers.length);
    open.forEach(({ steps }, at) => {
      for (const step of steps) {
        if (box.low[step] === box.high[step]) continue;
        const other = first[step];
        if (other === undefined) first[step] = at;
        else parent[root(at)] = root(other);
      }
    });
    const groups = open.map((): Constraint[] => []);
    open.forEach((constraint, at) => {
      groups[root(at)]?.push(constraint);
    });
    return groups;
  };

  /** Moves the point until it meets these constraints. UNKNOWN when the budget ends first. */
  function search(some: Constraint[], nesting: number): number {
    if (meter.left < floor || nesting > MAX_NESTING) return UNKNOWN;
    const open: Constraint[] = [];
    for (const constraint of some) {
      meter.left--;
      const truth = constraint.test(box);
      if (truth === UNKNOWN) open.push(constraint);
      if (truth === FALSE) {
        constraint.weight++;
        return FALSE;
      }
    }
    for (const group of open.length > 1 ? groupsOf(open) : [open]) {
      const truth = group.some(broken) ? branch(group, nesting) : TRUE;
      if (truth !== TRUE) return truth;
    }
    return TRUE;
  }

  function branch(group: Constraint[], nesting: number): number {
    const { low, high } = box;
    const values = point.low;
    let best = 0;
    let tightest = group[0];
    for (const constraint of group) {
      let free = 0;
      for (const step of constraint.steps) if (low[step] !== high[step]) free++;
      const score = constraint.weight / (free * free * free * free);
      if (score <= best) continue;
      best = score;
      tightest = constraint;
    }
    tightest?.test(box);
    const { step, cut } = split;
    const from = low[step] as number;
    const to = high[step] as number;
    const value = values[step] as number;
    const side = (lower: boolean): number => {
      low[step] = lower ? from : cut + 1;
      high[step] = lower ? cut : to;
      values[step] = lower ? Math.min(value, cut) : Math.max(value, cut + 1);
      return search(group, nesting + 1);
    };
    const truth = side(value <= cut) || side(value > cut);
    low[step] = from;
    high[step] = to;
    if (truth !== TRUE) values[step] = value;
    return truth;
  }

  const solver: Solver = {
    undecided: 0,
    refuel() {
      meter.left = BUDGET;
    },
    solve(space, asked, from = 0, to = from) {
      const values = start(space);
      if (asked !== undefined) {
        box.low[asked] = Math.min(from, to);
        box.high[asked] = Math.max(from, to);
        values[asked] = from;
      }
      const active = new Set<Constraint>();
      if (box.low.some((low, step) => low > (box.high[step] as number))) return { conflict: [] };
      // Only a constraint that reads a moved step can have broken.
      for (let before = space.witness; ; ) {
        const known = active.size;
        const inspect = (constraint: Constraint): void => {
          if (!active.has(constraint) && broken(constraint)) active.add(constraint);
        };
        if (!before) constraints.forEach(inspect);
        before?.forEach((value, step) => {
          if (value !== values[step]) readers[step]?.forEach(inspect);
        });
        if (active.size === known) return { witness: values };
        before = values.slice();
        const truth = search([...active], 0);
        if (truth === FALSE) return { conflict: [...active] };
        if (truth === UNKNOWN) break;
      }
      solver.undecided++;
      return {};
    },
    core(within, conflict) {
      const members = new Set(conflict);
      let core = constraints.filter((constraint) => members.has(constraint));
      for (const constraint of [...core].reverse()) {
        if (meter.left <= 0) break;
        const rest = core.filter((other) => other !== constraint);
        start(within);
        floor = meter.left - RESERVE;
        if (search(rest, 0) === FALSE) core = rest;
      }
      return core;
    },
  };
  return solver;
}

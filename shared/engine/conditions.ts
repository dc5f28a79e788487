import type { Step, StepOption } from './product.ts';

/** The value of a step that does not apply. Other values are a number itself, or an option's index. */
export const NVT = -1;

export const FALSE = 0;
export const UNKNOWN = 1;
export const TRUE = 2;

/** Per step, the lowest and highest value still in play. A finished product has both the same. */
export interface Box {
  low: number[];
  high: number[];
}

/** A step as the solver sees it. Only a choice has options. */
export interface Variable {
  index: number;
  step: Step;
  options?: StepOption[];
}

/** After UNKNOWN: splitting `step` into up to `cut` and beyond it brings a verdict closer. */
export const split = { step: 0, cut: 0 };

/** What is left of the running call's budget. Long and slow tests take extra, so that it bounds the time. */
export const meter = { left: 0 };

export interface Condition {
  /** TRUE or FALSE when that is so throughout the box. A single point is never UNKNOWN. */
  test(box: Box): number;
  steps: number[];
}

export function undecided(step: number, cut: number): number {
  split.step = step;
  split.cut = cut;
  return UNKNOWN;
}

export function not({ test, steps }: Condition): Condition {
  return { steps, test: (box) => TRUE - test(box) };
}

function joined(decisive: number, parts: Condition[]): Condition {
  if (parts.length === 1) return parts[0] as Condition;
  const tests = parts.map((part) => part.test);
  return {
    steps: parts.flatMap((part) => part.steps),
    test(box) {
      meter.left -= tests.length >> 2;
      let step = -1;
      let cut = 0;
      for (const test of tests) {
        const truth = test(box);
        if (truth === decisive) return truth;
        if (truth === UNKNOWN && step < 0) ({ step, cut } = split);
      }
      return step < 0 ? TRUE - decisive : undecided(step, cut);
    },
  };
}

export const all = (...parts: Condition[]): Condition => joined(FALSE, parts);
export const any = (...parts: Condition[]): Condition => joined(TRUE, parts);

/** The step's value is at most `cut`. */
export function atMost(step: number, cut: number): Condition {
  return {
    steps: [step],
    test: ({ low, high }) =>
      (high[step] as number) <= cut ? TRUE : (low[step] as number) > cut ? FALSE : undecided(step, cut),
  };
}

/** The choice's answer passes a test, which gets no option for NVT. */
export function among({ index, options = [] }: Variable, passes: (option?: StepOption) => boolean): Condition {
  // Per value: its truth in the two low bits, and above them where its run of equal truths ends.
  const runs: number[] = Array(options.length + 1);
  for (let at = runs.length, run = UNKNOWN; at--; ) {
    const truth = passes(at ? options[at - 1] : undefined) ? TRUE : FALSE;
    if ((run & 3) !== truth) run = at * 4 + truth;
    runs[at] = run;
  }
  return {
    steps: [index],
    test({ low, high }) {
      const run = runs[(low[index] as number) + 1] as number;
      return run >> 2 > (high[index] as number) ? run & 3 : undecided(index, (run >> 2) - 1);
    },
  };
}

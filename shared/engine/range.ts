import { type Box, FALSE } from './conditions.ts';

/** Leaves a number's bounds over a box in `range`. */
export type Bounds = (box: Box) => void;

/**
 * Shared, so that evaluating allocates nothing. `step` and `cut` are the most urgent split met so far.
 * `lacking` is whether anything that was read since it was reset has no value: FALSE, UNKNOWN or TRUE.
 */
export const range = { low: 0.5, high: 0.5, urgency: 0, step: 0, cut: 0, lacking: FALSE };

/** Above any number's width: a choice has few values, so it is settled first. */
export const FIRST = 1e7;

/** Fractions are about this much slower than floats. */
export const EXACT_COST = 30;

export function propose(urgency: number, step: number, cut: number): void {
  if (urgency <= range.urgency) return;
  range.urgency = urgency;
  range.step = step;
  range.cut = cut;
}

/** Whole numbers of 32 bits are exact in a float; any other result is widened past its rounding error. */
export function put(low: number, high: number, exact = true): void {
  range.low = exact ? low : low - Math.abs(low) * 1e-15 - 1e-300;
  range.high = exact ? high : high + Math.abs(high) * 1e-15 + 1e-300;
}

export const whole = (n: number): boolean => (n | 0) === n;

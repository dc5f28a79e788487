import type { Cause } from './causes.ts';
import type { Step } from './product.ts';

/** Keys and indexes from the product down: `['features', 3, 'filter']`. */
export type Path = (string | number)[];

export interface Finding {
  /** An error keeps the product from being sold; a warning does not. */
  severity: 'error' | 'warning';
  path: Path;
  /** The character in the expression at `path`, from 1. */
  position?: number;
  cause: Cause;
}

/** An expression with its place in the product. */
export interface PlacedExpression {
  path: Path;
  source: string;
  type: 'condition' | 'number';
  /** The index of the step that it belongs to. */
  before?: number;
}

/** Where a step's options are written: in the step, or in a shared list. */
export function optionsPath(step: Step, index: number): Path {
  return typeof step.options === 'string' ? ['option_lists', step.options] : ['features', index, 'options'];
}

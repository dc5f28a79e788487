import type { Cause } from '../text/cause.ts';
import type { Step } from './product.ts';

/** Keys and indexes from the product down: `['features', 3, 'filter']`. One that starts at `lists` or `tables` is the catalogue's. */
export type Path = (string | number)[];

export interface Finding {
  /** An error keeps the product from being sold; a warning does not. */
  severity: 'error' | 'warning';
  path: Path;
  /** The character in the expression at `path`, from 1. */
  position?: number;
  cause: Cause;
}

/** Where a step's options are written: in the step, in a list of the product, or in one of the catalogue. */
export function optionsPath(
  { features, shared = {} }: { features: Step[]; shared?: Record<string, string> },
  index: number,
): Path {
  const name = features[index]?.options;
  if (typeof name !== 'string') return ['features', index, 'options'];
  return Object.hasOwn(shared, name) ? ['lists', shared[name] as string] : ['option_lists', name];
}

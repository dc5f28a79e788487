import type { Doubt } from './link/doubts.ts';
import { createScope, LinkFault, type Place, type Wanted, type Written } from './link/scope.ts';

export type ExpressionFault = Doubt;

/**
 * The first error in one expression, or null; quick enough for every keystroke. `doubts` gets the warnings.
 * Outside a step, as in a price, it may name any step and `ral`.
 */
export function checkExpression(
  product: Written,
  source: string,
  type: Wanted,
  place: Place = {},
  doubts?: Doubt[],
): ExpressionFault | null {
  try {
    createScope(product).link(source, type, { ral: place.before === undefined, ...place }, doubts);
    return null;
  } catch (error) {
    if (error instanceof LinkFault) return { position: error.position, cause: error.why };
    throw error;
  }
}

import type { Cause } from '../text/cause.ts';
import { createScope, LinkFault, type Wanted, type Written } from './link/scope.ts';

export interface ExpressionFault {
  /** The character in the expression, from 1. */
  position: number;
  cause: Cause;
}

/**
 * The first error in one expression, or null; quick enough for every keystroke.
 * `before` is the index of the step that it belongs to. Without it, as in a price, it may name any step and `ral`.
 */
export function checkExpression(
  product: Written,
  source: string,
  type: Wanted,
  before?: number,
): ExpressionFault | null {
  try {
    createScope(product).link(source, type, { before, ral: before === undefined });
    return null;
  } catch (error) {
    if (error instanceof LinkFault) return { position: error.position, cause: error.why };
    throw error;
  }
}

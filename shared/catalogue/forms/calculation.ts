import type { Expression } from '../../engine/expression.ts';
import type { Written } from '../../engine/link/scope.ts';
import { isOperand } from './lookups.ts';
import { BLANK, parseForm, sourceOf, type Term } from './terms.ts';

export const OPERATIONS = ['+', '-', '*', '/', 'max', 'min', 'ceil', 'floor', 'round'] as const;
export type Operation = (typeof OPERATIONS)[number];

export const isRounding = (operation: string): boolean => ['ceil', 'floor', 'round'].includes(operation);

/** A number that is worked out from the top down, as on a pocket calculator. */
export interface Calculation {
  first: string;
  /** A rounding has no operand. */
  steps: { operation: Operation; operand?: string }[];
}

export function writeCalculation({ first, steps }: Calculation): string {
  return steps.reduce((source, { operation, operand = BLANK }, at) => {
    if (isRounding(operation)) return `${operation}(${source})`;
    if (operation === 'max' || operation === 'min') return `${operation}(${source}, ${operand})`;
    const looser = '*/'.includes(operation) && ['+', '-'].includes(steps[at - 1]?.operation ?? '');
    return `${looser ? `(${source})` : source} ${operation} ${operand}`;
  }, first);
}

/** Null for what only a formula can say. */
export function readCalculation(product: Written, terms: Term[], source: string): Calculation | null {
  function read(node: Expression): Calculation | null {
    const text = sourceOf(product, node);
    if (isOperand(product, terms, text)) return { first: text, steps: [] };
    const operation = OPERATIONS.find((known) => known === node.op);
    if (!operation || !node.args || node.args.length !== (isRounding(operation) ? 1 : 2)) return null;
    for (const [left, right] of '-/'.includes(operation) ? [node.args] : [node.args, node.args.toReversed()]) {
      const operand = right && sourceOf(product, right);
      if (operand && !isOperand(product, terms, operand)) continue;
      const start = left && read(left);
      return start ? { ...start, steps: [...start.steps, { operation, ...(operand && { operand }) }] } : null;
    }
    return null;
  }
  const root = parseForm(source);
  return root && read(root);
}

import type { Cause } from '../../text/cause.ts';
import type { Expression } from '../expression.ts';
import { DOUBTS } from './causes.ts';
import { THOUSANDS_OR_DECIMALS } from './cells.ts';

export interface Doubt {
  /** The character in the expression, from 1. */
  position: number;
  cause: Cause;
}

/** Three decimals that do not end in 0 are usual in a factor on a whole formula, and in a rate that is divided. */
function isRate(node: Expression, parent?: Expression, grandparent?: Expression): boolean {
  if (node.args || node.text.endsWith('0') || parent?.op !== '*') return false;
  return (
    (parent.args[1] === node && !!parent.args[0].args) || (grandparent?.op === '/' && grandparent.args[0] === parent)
  );
}

/** Numbers in a parsed expression that a Dutch reader takes for others: `1.100`, and `14,40` among arguments. */
export function doubtsIn(source: string, node: Expression, parent?: Expression, grandparent?: Expression): Doubt[] {
  if (!node.args) {
    const odd = node.op === 'number' && THOUSANDS_OR_DECIMALS.test(node.text) && !isRate(node, parent, grandparent);
    return odd ? [{ position: node.at + 1, cause: DOUBTS.thousands(node.text) }] : [];
  }
  const { op, args } = node;
  // With a decimal comma, `if` would lack an argument and `max(0,40 - x)` would have only one.
  const listed =
    op === 'in' || op === 'lookup'
      ? source.includes(', ')
      : args.length > 2 || args.every((arg) => arg.op === 'number');
  const commas = (listed && ['max', 'min', 'in', 'lookup'].includes(op) ? args.slice(1) : []).flatMap(
    (arg): Doubt[] => {
      let first = arg;
      while (first.args && '+-*/'.includes(first.op)) first = first.args[0];
      const before = /(\d+),$/.exec(source.slice(Math.max(0, first.at - 16), first.at))?.[1];
      const after = /^\d+/.exec(source.slice(first.at, first.at + 16))?.[0];
      return before && after ? [{ position: first.at, cause: DOUBTS.comma(before, after) }] : [];
    },
  );
  return [...commas.slice(0, 1), ...args.flatMap((arg) => doubtsIn(source, arg, node, parent))];
}

import { holds, type Reader } from '../engine/exact.ts';
import type { Expression } from '../engine/expression.ts';

export type Condition = (read: Reader) => boolean;

/** The same verdicts as `holds`. Nearly every `when` only tests option codes, which needs no fractions. */
export function compileCondition(node: Expression): Condition {
  if (node.op === 'and' || node.op === 'or') {
    const parts = node.args.map(compileCondition);
    return node.op === 'and' ? (read) => parts.every((part) => part(read)) : (read) => parts.some((part) => part(read));
  }
  if (node.op === 'not') {
    const inner = compileCondition(node.args[0]);
    return (read) => !inner(read);
  }
  if (node.op === '==' || node.op === '!=' || node.op === 'in') {
    const [tested, ...others] = node.args;
    const codes = others.flatMap((other) => (other.op === 'text' ? other.text : []));
    if (tested.op === 'cfd' && codes.length === others.length) {
      const wanted = node.op !== '!=';
      return (read) => codes.includes(`${read(tested.text) ?? 'NVT'}`) === wanted;
    }
  }
  return (read) => holds(node, read);
}

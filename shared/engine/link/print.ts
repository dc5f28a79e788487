import type { Expression } from '../expression.ts';

const ATOM = 7;
const BINDING: Record<string, number> = { or: 1, and: 2, not: 3, '+': 5, '-': 5, '*': 6, '/': 6 };

export const isComparison = ({ op }: Expression): boolean => /^in|[<>=]/.test(op);
export const quote = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);

/** A tree as text that parses to the same. Where `replace` gives text, that stands for the node, as one value. */
export function print(root: Expression, replace: (node: Expression) => string | undefined): string {
  function written(node: Expression): [text: string, binding: number] {
    const replaced = replace(node);
    if (replaced !== undefined) return [replaced, ATOM];
    if (!node.args) {
      const { op, text } = node;
      return [op === 'text' ? quote(text) : op.endsWith('fd') ? `${op}(${text})` : text, ATOM];
    }
    const { op, args } = node;
    const [first, ...rest] = args;
    const binding = isComparison(node) ? 4 : BINDING[op];
    const listed = (items: Expression[]): string => `(${items.map((item) => within(item, 0)).join(', ')})`;
    if (!binding) return [op + listed(args), ATOM];
    if (op === 'not') return [`NOT ${within(first, binding)}`, binding];
    if (op === 'in') return [`${within(first, binding + 1)} IN ${listed(rest)}`, binding];
    if (op === '-' && first.op === 'number' && first.at === node.at && first.text === '0') {
      return [`-${within(rest[0] as Expression, ATOM)}`, ATOM];
    }
    const parts = [within(first, binding), ...rest.map((arg) => within(arg, binding + 1))];
    return [parts.join(` ${op.toUpperCase()} `), binding];
  }
  function within(node: Expression, least: number): string {
    const [text, binding] = written(node);
    return binding < least ? `(${text})` : text;
  }
  return within(root, 0);
}

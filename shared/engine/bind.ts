import { type Expression, parseExpression } from './expression.ts';
import type { PublicProduct } from './product.ts';
import { RAL_STEP } from './ral.ts';

/** A public product as far as its expressions go. */
export type Expressions = Omit<PublicProduct, 'grids'>;

/** Parses the expressions of a public product into trees that need nothing but answers. */
export function parserFor({ features, values, lookups }: Expressions): (source: string) => Expression {
  const bind = (node: Expression): Expression => {
    if (node.args) return { ...node, args: node.args.map(bind), table: lookups?.[Number(node.name)] } as Expression;
    const named = ({ code }: { code: string }): boolean => code.toLowerCase() === node.text;
    if (node.op === 'val') return parse(values?.find(named)?.formula as string);
    if (node.op === 'ral') return { ...node, op: 'dfd', text: node.text + RAL_STEP };
    return node.op === 'fd' ? { ...node, op: features.find(named)?.type === '2' ? 'cfd' : 'dfd' } : node;
  };
  const parse = (source: string): Expression => bind(parseExpression(source, true));
  return parse;
}

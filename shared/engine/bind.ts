import { type Expression, type Operation, parseExpression } from './expression.ts';
import type { PublicProduct } from './product.ts';
import { RAL_STEP } from './ral.ts';

/** A public product as far as its expressions go. */
export type Expressions = Omit<PublicProduct, 'grids'>;

/** Parses the expressions of a public product into trees that need nothing but answers. */
export function parserFor({ features, values, lookups }: Expressions): (source: string) => Expression {
  const choices = new Set(features.map(({ code, type }) => type === '2' && code.toLowerCase()));
  // A tree fresh from the parser is changed in place.
  const bind = (node: Expression): Expression => {
    if (node.args) {
      node.args = node.args.map(bind) as Operation['args'];
      node.table = lookups?.[Number(node.name)];
      return node;
    }
    const { op, text } = node;
    if (op === 'val') return parse(values?.find(({ code }) => code.toLowerCase() === text)?.formula as string);
    if (op === 'ral') node.text += RAL_STEP;
    if (op === 'ral' || op === 'fd') node.op = choices.has(node.text) ? 'cfd' : 'dfd';
    return node;
  };
  const parse = (source: string): Expression => bind(parseExpression(source, true));
  return parse;
}

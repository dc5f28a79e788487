import type { Expression, Operation } from './expression.ts';
import type { PublicProduct } from './product.ts';
import { RAL_STEP } from './ral.ts';

/** A public product as far as its expressions go. */
export type Expressions = Omit<PublicProduct, 'grids'>;

/** From an expression of a public product to a new tree. */
export type Parse = (source: string) => Expression;

/** Gives trees that need nothing but answers. */
export function binderFor({ features, values, lookups }: Expressions, treeOf: Parse): Parse {
  const choices = new Set(features.map(({ code, type }) => type === '2' && code.toLowerCase()));
  // A new tree is changed in place.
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
  const parse: Parse = (source) => bind(treeOf(source));
  return parse;
}

/** For the elements, which have no parser. */
export const treesOf = (product: Expressions): Parse =>
  binderFor(product, (source) => structuredClone(product.trees?.[source]) as Expression);

import { binderFor, type Expressions, type Parse } from './bind.ts';
import { type Expression, parseExpression } from './expression.ts';
import { optionsOf, type PublicProduct } from './product.ts';

/** Parses the expressions of a public product into trees that need nothing but answers. */
export function parserFor(product: Expressions): Parse {
  return binderFor(product, (source) => parseExpression(source, true));
}

function sourcesIn(product: PublicProduct): (string | undefined)[] {
  const { features, ral_steps = [], values = [], rules = [], advice = [], grids } = product;
  return [
    ...[...features, ...ral_steps].flatMap((step) => [
      ...[step.filter, step.min_formula, step.max_formula, step.option_formula],
      ...optionsOf(product, step).flatMap(({ filter, filter_not }) => [filter, filter_not]),
    ]),
    ...values.map(({ formula }) => formula),
    ...rules.map((rule) => rule.require),
    ...[...advice, ...grids].map(({ when }) => when),
  ];
}

/** Only an error needs a node's place in its source. */
function withoutPlaces({ at: _, ...node }: Expression): Expression {
  return (node.args ? { ...node, args: node.args.map(withoutPlaces) } : node) as Expression;
}

/** Parses a product's expressions ahead, so that `widget.js` needs no parser. */
export function withTrees(product: PublicProduct): PublicProduct {
  const trees = [...new Set(sourcesIn(product))].flatMap((source) =>
    source ? [[source, withoutPlaces(parseExpression(source, true))]] : [],
  );
  return { ...product, trees: Object.fromEntries(trees) };
}

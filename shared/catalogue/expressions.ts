import { type Expression, ExpressionError, parseExpression } from '../engine/expression.ts';
import { nodesOf } from '../engine/link/logic.ts';
import type { Step } from '../engine/product.ts';

export function tryParse(source: string): Expression | null {
  try {
    return parseExpression(source);
  } catch (error) {
    if (error instanceof ExpressionError) return null;
    throw error;
  }
}

export function findStep({ features }: { features: Step[] }, code: string): Step | undefined {
  return features.find((step) => String(step.code).toLowerCase() === code.toLowerCase());
}

/** The keys of products, options and charges that hold an expression. */
const EXPRESSION_KEYS = new Set(
  'filter filter_not min_formula max_formula option_formula require when amount price formula quantity length width per'.split(
    ' ',
  ),
);

/** A copy in which each text is replaced. `key` is the nearest key above it. */
export function mapTexts<T>(value: T, replace: (text: string, key: string) => string, key = ''): T {
  if (typeof value === 'string') return replace(value, key) as T;
  if (Array.isArray(value)) return value.map((entry) => mapTexts(entry, replace, key)) as T;
  if (typeof value !== 'object' || value === null || key === 'properties') return value;
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, mapTexts(entry, replace, name)])) as T;
}

/** A copy of a product, a list or a charge in which each expression is replaced. */
export function mapExpressions<T extends object>(item: T, replace: (source: string) => string): T {
  // Their `width` is a step's code.
  const { drawing, measuring } = item as { drawing?: unknown; measuring?: unknown };
  const mapped = mapTexts(item, (text, key) => (EXPRESSION_KEYS.has(key) ? replace(text) : text));
  return drawing || measuring
    ? { ...mapped, ...(!!drawing && { drawing }), ...(!!measuring && { measuring }) }
    : mapped;
}

/** Every node of every expression in it that parses, as it is written. */
export function nodesIn(item: object): Expression[] {
  const sources = new Set<string>();
  mapExpressions(item, (source) => {
    sources.add(source);
    return source;
  });
  return [...sources].flatMap((source) => {
    const root = tryParse(source);
    return root ? nodesOf(root) : [];
  });
}

import { checkDrawingKeys } from '../drawing/check-keys.ts';
import { checkExpression } from '../engine/check-expression.ts';
import { createEngine } from '../engine/engine.ts';
import { inspectProduct } from '../engine/inspect.ts';
import type { Answers, PublicProduct } from '../engine/product.ts';
import { takesRal } from '../engine/ral.ts';
import type { Grid, Product } from '../pricing/catalogue.ts';
import { isGridRule } from '../pricing/grid.ts';
import { createPricer, PriceError, type Pricer } from '../pricing/price.ts';
import { toPublicProduct } from '../pricing/public-product.ts';
import { checkPrices } from './check-prices.ts';
import { type Fault, isError, type Path, warning } from './fault.ts';
import { readProduct } from './read-product.ts';
import { PRICE } from './texts.ts';

export interface ProductCheck {
  /** As it is stored; null when a key or a type is wrong. */
  product: Product | null;
  faults: Fault[];
}

/** Every check of one product, from its keys to whether it can be made and sold. */
export function checkProduct(json: unknown, grids: Record<string, Grid>): ProductCheck {
  const { product, faults } = readProduct(json);
  if (!product) return { product, faults };
  const priceFaults = checkPrices(product, grids);
  const broken = new Set(priceFaults.filter(isError).map(({ path }) => path[1]));
  const expressions = priceExpressions(product);
  for (const { path, source, type } of expressions) {
    if (checkExpression(product, source, type)) broken.add(path[1]);
  }

  // The engine sees only the grids that are in order, so that it still reports on the steps.
  const sound = product.price.flatMap((rule, index) => (isGridRule(rule) && !broken.has(index) ? { rule, index } : []));
  const open = toPublicProduct({ ...product, price: sound.map(({ rule }) => rule) }, grids);
  const found = inspectProduct(open, expressions).map((fault) =>
    fault.path[0] === 'grids' ? { ...fault, path: ['price', sound[Number(fault.path[1])]?.index ?? 0] } : fault,
  );
  faults.push(...found, ...priceFaults, ...checkDrawingKeys(open));
  if (!faults.some(isError)) faults.push(...tryPrices(open, createPricer(product, grids)));
  return { product, faults };
}

function priceExpressions(product: Product): { path: Path; source: string; type: 'condition' | 'number' }[] {
  return product.price.flatMap((rule, index) => [
    ...(rule.when ? [{ path: ['price', index, 'when'], source: rule.when, type: 'condition' as const }] : []),
    ...('amount' in rule ? [{ path: ['price', index, 'amount'], source: rule.amount, type: 'number' as const }] : []),
  ]);
}

const MAX_TRIED_STEPS = 60;

/** Prices the smallest and the largest product. A spot check only: the pricer refuses a price of 0 wherever it meets one. */
function tryPrices(product: PublicProduct, price: Pricer): Fault[] {
  if (product.features.length > MAX_TRIED_STEPS) return [];
  const engine = createEngine(product);
  for (const [size, pick] of [
    ['min', 0],
    ['min', -1],
    ['max', 0],
  ] as const) {
    const answers: Answers = {};
    for (const { code } of product.features) {
      const offer = engine.offer(answers, code);
      const option = offer?.kind === 'choice' && offer.options.filter(({ enabled }) => enabled).at(pick)?.option;
      if (option) answers[code] = takesRal(option) ? `${option.code}:9010` : option.code;
      else if (offer && offer.kind !== 'choice') answers[code] = offer.kind === 'number' ? offer[size] : '-';
    }
    const verdict = engine.check(answers);
    try {
      if (verdict.ok) price(verdict.answers);
    } catch (failure) {
      if (!(failure instanceof PriceError)) throw failure;
      const described = Object.entries(answers).map((entry) => entry.join('='));
      return [warning(['price'], PRICE.notForSale(described.join(' ')))];
    }
  }
  return [];
}

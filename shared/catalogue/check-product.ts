import { checkDrawingKeys } from '../drawing/check-keys.ts';
import { createEngine } from '../engine/engine.ts';
import { inspectProduct, type PlacedExpression } from '../engine/inspect.ts';
import { DOUBTS } from '../engine/link/causes.ts';
import { THOUSANDS_OR_DECIMALS } from '../engine/link/cells.ts';
import { type Answers, optionsOf, type PublicProduct, type StepOption } from '../engine/product.ts';
import { takesRal } from '../engine/ral.ts';
import { type BookProduct, withBook } from '../pricing/book.ts';
import type { Book, Product } from '../pricing/catalogue.ts';
import { numberSource, optionPrices } from '../pricing/link-prices.ts';
import { createPricer, PriceError, type Pricer } from '../pricing/price.ts';
import { pricedOf, toPublicProduct } from '../pricing/public-product.ts';
import { checkMaterials, checkPrices } from './check-prices.ts';
import { claimsOf, MEASURES } from './claims.ts';
import { type Fault, isError, type Path, warning } from './fault.ts';
import { readProduct } from './read-product.ts';
import { PRICE } from './texts.ts';

export interface ProductCheck {
  /** As it is stored; null when a key or a type is wrong. */
  product: Product | null;
  /** A path that starts at `lists` or `tables` is the catalogue's. */
  faults: Fault[];
}

/** Every check of one product, from its keys to whether it can be made and sold. */
export function checkProduct(json: unknown, book: Book): ProductCheck {
  const { product, faults } = readProduct(json);
  if (!product) return { product, faults };
  const written = withBook(product, book);
  const priceFaults = checkPrices(written, book);
  const broken = new Set(priceFaults.filter(isError).map(({ path }) => path[1]));
  // The engine sees only the rules that are in order, so that it still reports on the steps.
  const price = written.price.map((rule, index) => (broken.has(index) ? { label: rule.label, amount: '0' } : rule));
  const found = inspectProduct(written, {
    expressions: expressionsOf(written),
    priced: () => pricedOf({ ...written, price }, book),
    claims: () => claimsOf(written),
  });
  faults.push(
    ...found.map(strictOnAmounts(written)),
    ...priceFaults,
    ...checkMaterials(product, book),
    ...checkDrawingKeys(written),
  );
  if (!faults.some(isError)) faults.push(...tryPrices(toPublicProduct(product, book), createPricer(product, book)));
  return { product, faults };
}

/** `1.100` as a whole amount is refused where no catalogue of the first format can have it. */
export function isMisreadAmount(source: string | undefined, { cause }: Fault): boolean {
  return !!source && THOUSANDS_OR_DECIMALS.test(source) && cause.en === DOUBTS.thousands(source.replace('-', '')).en;
}

function strictOnAmounts(product: BookProduct): (fault: Fault) => Fault {
  const sources = optionPrices(product).map(({ source }) => source);
  return (fault) =>
    fault.path.at(-1) === 'price' && sources.some((source) => isMisreadAmount(source, fault))
      ? { ...fault, severity: 'error' }
      : fault;
}

function expressionsOf(product: BookProduct): PlacedExpression[] {
  const found: PlacedExpression[] = [];
  const add = (
    path: Path,
    source: string | undefined,
    type: 'condition' | 'number',
    more?: Partial<PlacedExpression>,
  ): void => {
    if (source !== undefined) found.push({ path, source, type, ral: true, ...more });
  };
  for (const owner of optionPrices(product)) {
    const at = optionsOf(product, owner.step).indexOf(owner.options[0] as StepOption);
    add([...owner.list, at, 'price'], owner.source, 'number', { owner });
  }
  product.price.forEach((rule, at) => {
    add(['price', at, 'when'], rule.when, 'condition');
    add(['price', at, 'part' in rule ? 'quantity' : 'amount'], numberSource(rule), 'number', { guard: rule.when });
  });
  product.materials?.forEach((material, at) => {
    add(['materials', at, 'when'], material.when, 'condition');
    for (const key of MEASURES) add(['materials', at, key], material[key], 'number', { guard: material.when });
  });
  return found;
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

import { evaluate, fractionOf, numberOf, type Reader, readersFor } from '../engine/exact.ts';
import type { Expression, Fraction } from '../engine/expression.ts';
import type { Path } from '../engine/findings.ts';
import { type Answers, optionsOf } from '../engine/product.ts';
import { partIndex, withBook } from './book.ts';
import type { Book, GridRule, Part, PercentRule, Price, PriceLine, Product, RequestedPrice } from './catalogue.ts';
import { isGridRule, tableOf } from './grid.ts';
import { type LinkedRule, linkPrices, optionLine } from './link-prices.ts';
import { roundCents, VAT_PERCENT } from './money.ts';
import { countedPrice } from './parts.ts';
import { cellsRead, filledIn, type Locate, sourcesOf } from './sources.ts';

/** Far above any real product, and low enough for 9999 of them on 500 lines to stay exact. */
export const MAX_LIST_CENTS = 1_000_000_000;

/** The catalogue gives this configuration no price that it can be sold for. The message is Dutch. */
export class PriceError extends Error {
  constructor() {
    super('Voor deze uitvoering is geen geldige prijs bekend. Neem contact op met de binnendienst.');
  }
}

/** Takes the answers of the engine's verdict. With `formulas`, a line also shows how it was worked out. */
export type Pricer = (answers: Answers, options?: { formulas?: boolean }) => Price;

/** What a rule comes to. Without cents it is on request. */
interface Outcome {
  cents?: number;
  /** The cells that it came from; without any, the rule itself is the source. */
  cells?: Path[];
  formula?(): string;
}

interface Applied extends Outcome {
  rule: Rule;
}

interface Rule {
  label: string;
  /** What a percentage may call it besides its label: an option's price goes by its step's title too. */
  alias?: string;
  net: boolean;
  path: Path;
  when?: Expression;
  /** Nothing gives no line. */
  work(read: Reader, earlier: Applied[]): Outcome | undefined;
}

function numberIn(tree: Expression, read: Reader): Fraction | undefined {
  const value = evaluate(tree, read);
  if (value === null) throw new PriceError();
  return value as Fraction | undefined;
}

function byAmount(tree: Expression): Rule['work'] {
  return (read) => {
    const euros = numberIn(tree, read);
    const formula = tree.op === 'number' ? undefined : (): string => filledIn(tree, read);
    return { cents: euros && roundCents(euros[0] * 100n, euros[1]), cells: cellsRead(tree, read), formula };
  };
}

function byGrid(rule: GridRule, { grids }: Book, takesRequests?: boolean): Rule['work'] {
  const { rows, columns, cents, columnAt, isRequest } = tableOf(rule, grids);
  const [rowStep, columnStep = ''] = [rule.rows.toLowerCase(), rule.columns?.toLowerCase()];
  const nextSizeUp = (sizes: number[], value: number): number => sizes.findIndex((size) => size >= value);
  return (read) => {
    const row = nextSizeUp(rows, numberOf(read(rowStep)));
    const column = columns ? nextSizeUp(columns, numberOf(read(columnStep))) : 0;
    const cell = cents[row]?.[column] ?? undefined;
    if (cell === undefined && !(takesRequests && isRequest(row, column))) throw new PriceError();
    return { cents: cell, cells: [['grids', rule.grid, row, columnAt(column)]] };
  };
}

function byPercent({ percent, of }: PercentRule, labels: string[]): Rule['work'] {
  const [share, denominator] = fractionOf(percent);
  const aliases = of.filter((label) => !labels.includes(label));
  return (_, earlier) => {
    const counted = earlier.filter(({ rule }) => of.includes(rule.label) || aliases.includes(rule.alias ?? ''));
    if (counted.some(({ cents }) => cents === undefined)) return {};
    const base = counted.reduce((sum, { cents = 0 }) => sum + cents, 0);
    return {
      cents: roundCents(BigInt(base) * share, denominator * 100n),
      formula: () => `${percent}% * ${base / 100}`,
    };
  };
}

function byPart(part: Part, index: number, quantity: Expression, withVat: boolean): Rule['work'] {
  const [euros, per] = countedPrice(part);
  const percent = withVat ? 100 + VAT_PERCENT : 100;
  return (read) => {
    const count = numberIn(quantity, read);
    if (count?.[0] === 0n) return undefined;
    if (count && count[0] < 0n) throw new PriceError();
    const product: Expression = {
      op: '*',
      at: -1,
      args: [quantity, { op: 'number', at: 0, text: `${Number(euros) / Number(per)}` }],
    };
    return {
      cents: count && !part.on_request ? roundCents(count[0] * euros * BigInt(percent), count[1] * per) : undefined,
      cells: [['parts', index]],
      formula: () => filledIn(product, read) + (withVat ? ` * ${percent / 100}` : ''),
    };
  };
}

function ruleOf({ rule, index, when, number }: LinkedRule, product: Product, book: Book): Rule {
  const at = 'part' in rule ? partIndex(book, rule.part) : -1;
  const part = book.parts?.[at];
  const work = (): Rule['work'] => {
    if (rule.on_request) return () => ({});
    if (isGridRule(rule)) return byGrid(rule, book, product.takes_requests);
    if ('percent' in rule)
      return byPercent(
        rule,
        product.price.map(({ label }) => label),
      );
    if ('amount' in rule && number) return byAmount(number);
    if (!part || !number) throw new Error(`The part of the price rule ${rule.label} is missing`);
    return byPart(part, at, number, product.prices_include_vat);
  };
  return { label: rule.label, net: !!(rule.net || part?.net), path: ['price', index], when, work: work() };
}

/** Compiles the prices of a checked product: those of its options, and then its own rules. */
export function createPricer(written: Product, book: Book, locate?: Locate): Pricer {
  const product = withBook(written, book);
  const linked = linkPrices(product);
  const byStep = new Map<string, Map<unknown, Rule>>();
  for (const { step, list, options, amount } of linked.options) {
    const own = byStep.get(step.code.toLowerCase()) ?? new Map<unknown, Rule>();
    byStep.set(step.code.toLowerCase(), own);
    const requested = (): Outcome => {
      if (!product.takes_requests) throw new PriceError();
      return {};
    };
    const work = amount ? byAmount(amount) : requested;
    for (const option of options) {
      const path = [...list, optionsOf(product, step).indexOf(option), 'price'];
      own.set(option.code, { label: optionLine(step, option), alias: step.title, net: false, path, work });
    }
  }
  const rules = linked.rules.map((rule) => ruleOf(rule, product, book));
  const readerOf = readersFor(product.features);
  const sourceOf = sourcesOf(product.slug, book, locate);

  return (answers, { formulas } = {}) => {
    const read = readerOf(answers);
    const applied: Applied[] = [];
    const apply = (rule: Rule | undefined): void => {
      const applies = !!rule && (!rule.when || evaluate(rule.when, read));
      // A condition that turns on a cell on request leaves the line on request too.
      const outcome = applies === undefined ? {} : applies && rule?.work(read, applied);
      if (rule && outcome) applied.push({ rule, cents: outcome.cents, cells: outcome.cells, formula: outcome.formula });
    };
    for (const [code, own] of byStep) apply(own.get(read(code)));
    rules.forEach(apply);

    const lines: PriceLine[] = [];
    const requests: RequestedPrice['requests'] = [];
    let total = 0;
    for (const { rule, cents, cells, formula } of applied) {
      const { label, net, path } = rule;
      const source = cells?.length ? [...new Set(cells.map(sourceOf))].join('; ') : sourceOf(path);
      const from = formulas && [path, ...(cells ?? [])];
      if (cents === undefined) requests.push({ label, source, ...(from && { from }) });
      else if (Math.abs(cents) > MAX_LIST_CENTS) throw new PriceError();
      else lines.push({ label, cents, net, source, ...(from && { formula: formula?.(), from }) });
      total += cents ?? 0;
    }
    const vat_included = product.prices_include_vat;
    if (requests.length > 0) return { list_cents: null, on_request: true, vat_included, lines, requests };
    if (total <= 0 || total > MAX_LIST_CENTS) throw new PriceError();
    return { list_cents: total, vat_included, lines };
  };
}

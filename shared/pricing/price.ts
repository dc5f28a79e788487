import { amountOf, fractionOf, numberOf, type Reader, readersFor } from '../engine/exact.ts';
import { parseExpression } from '../engine/expression.ts';
import type { Answers } from '../engine/product.ts';
import type { Grid, GridRule, ListPrice, PriceLine, PriceRule, Product } from './catalogue.ts';
import { compileCondition } from './condition.ts';
import { isGridRule, tableOf } from './grid.ts';
import { roundCents } from './money.ts';

/** Far above any real product, and low enough for 9999 of them on 500 lines to stay exact. */
const MAX_LIST_CENTS = 1_000_000_000;

/** The catalogue gives this configuration no price that it can be sold for. The message is Dutch. */
export class PriceError extends Error {
  constructor() {
    super('Voor deze uitvoering is geen geldige prijs bekend. Neem contact op met de binnendienst.');
  }
}

export type Pricer = (answers: Answers) => ListPrice;

type Amount = (read: Reader, earlier: PriceLine[]) => number;

/** Compiles the price rules of a checked product. The pricer takes the answers of the engine's verdict. */
export function createPricer(product: Product, grids: Record<string, Grid>): Pricer {
  const rules = product.price.map((rule) => ({
    label: rule.label,
    net: rule.net === true,
    when: rule.when ? compileCondition(parseExpression(rule.when)) : null,
    amount: compileAmount(rule, grids),
  }));
  const readerOf = readersFor(product.features);
  return (answers) => {
    const read = readerOf(answers);
    const lines: PriceLine[] = [];
    let total = 0;
    for (const { label, net, when, amount } of rules) {
      if (when && !when(read)) continue;
      const cents = amount(read, lines);
      if (Math.abs(cents) > MAX_LIST_CENTS) throw new PriceError();
      lines.push({ label, cents, net });
      total += cents;
    }
    if (total <= 0 || total > MAX_LIST_CENTS) throw new PriceError();
    return { list_cents: total, vat_included: product.prices_include_vat, lines };
  };
}

function compileAmount(rule: PriceRule, grids: Record<string, Grid>): Amount {
  if (isGridRule(rule)) return compileGrid(rule, grids);
  if ('amount' in rule) {
    const expression = parseExpression(rule.amount);
    return (read) => {
      const [euros, denominator] = amountOf(expression, read);
      return roundCents(euros * 100n, denominator);
    };
  }
  const [percent, denominator] = fractionOf(rule.percent);
  const labels = new Set(rule.of);
  return (_, earlier) => {
    const base = earlier.reduce((sum, line) => sum + (labels.has(line.label) ? line.cents : 0), 0);
    return roundCents(BigInt(base) * percent, denominator * 100n);
  };
}

function compileGrid(rule: GridRule, grids: Record<string, Grid>): Amount {
  const { rows, columns, cents } = tableOf(rule, grids);
  const rowStep = rule.rows.toLowerCase();
  const columnStep = rule.columns?.toLowerCase() ?? '';
  return (read) => {
    const column = columns ? nextSizeUp(columns, numberOf(read(columnStep))) : 0;
    const cell = cents[nextSizeUp(rows, numberOf(read(rowStep)))]?.[column];
    if (cell === null || cell === undefined) throw new PriceError();
    return cell;
  };
}

function nextSizeUp(sizes: number[], value: number): number {
  return sizes.findIndex((size) => size >= value);
}

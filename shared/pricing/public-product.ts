import type { Expression } from '../engine/expression.ts';
import { hasValue, not, or, reaches } from '../engine/link/logic.ts';
import { byText, type Sourced } from '../engine/link/pack.ts';
import { type Priced, publish } from '../engine/link/publish.ts';
import { withTrees } from '../engine/parser.ts';
import { type GridMask, optionsOf, type PublicProduct } from '../engine/product.ts';
import { type BookProduct, withBook } from './book.ts';
import type { Book, GridRule, Product } from './catalogue.ts';
import { gridRules, tableOf } from './grid.ts';
import { linkPrices } from './link-prices.ts';

/** What a browser may see of a checked product, and what the engine runs on. */
export function toPublicProduct(product: Product, book: Book): PublicProduct {
  const written = withBook(product, book);
  return withTrees(publish(written, pricedOf(written, book)).product);
}

/** The columns whose cells end up in an amount, unlike those that it only tests or looks up by. */
function feeding(node: Expression | undefined): string[] {
  if (!node?.args) return [];
  return node.table ? (node.table as Sourced).columns : node.args.slice(node.op === 'if' ? 1 : 0).flatMap(feeding);
}

/** Which prices exist, without their amounts. */
export function pricedOf(product: BookProduct, book: Book): Priced {
  const { options, rules } = linkPrices(product);
  const ofOptions = options.flatMap(({ step, list, options: own, amount }) => {
    const exists = amount ? hasValue(amount) : product.takes_requests === true;
    if (exists === true) return [];
    const all = [undefined, ...optionsOf(product, step)];
    const table = byText(
      all.map((option) => option?.code ?? 'NVT'),
      (_, at) => Number(own.some((option) => option === all[at])),
    );
    const other = reaches(table, [{ op: 'cfd', text: step.code.toLowerCase(), at: 0 }], (chosen) => !chosen);
    return { logic: or([other, exists]), path: [...list, all.indexOf(own[0]) - 1, 'price'] };
  });
  const ofRules = rules.flatMap(({ when = true, number, index }) =>
    number ? { logic: or([not(when), hasValue(number)]), path: ['price', index] } : [],
  );
  const amounts = [
    ...options.map(({ amount }) => amount),
    ...rules.map(({ rule, number }) => ('amount' in rule ? number : undefined)),
  ];
  return {
    grids: gridRules(product).map((rule) => maskOf(rule, book, product.takes_requests)),
    conditions: [...ofOptions, ...ofRules],
    secret: new Set(amounts.flatMap(feeding)),
  };
}

function maskOf(rule: GridRule, { grids }: Book, takesRequests = false): GridMask {
  const { rows, columns, cents, isRequest } = tableOf(rule, grids);
  return {
    ...(rule.when && { when: rule.when }),
    rows: { step: rule.rows, sizes: rows },
    ...(columns && rule.columns && { columns: { step: rule.columns, sizes: columns } }),
    cells: cents.map((cells, row) =>
      cells.map((cell, column) => (cell !== null || (takesRequests && isRequest(row, column)) ? '1' : '0')).join(''),
    ),
  };
}

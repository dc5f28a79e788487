import type { Expression } from '../../engine/expression.ts';
import { nodesOf } from '../../engine/link/logic.ts';
import { isComparison } from '../../engine/link/print.ts';
import { optionsOf } from '../../engine/product.ts';
import { type BookProduct, withBook } from '../../pricing/book.ts';
import type { Catalogue, Charge, Product } from '../../pricing/catalogue.ts';
import { mapTexts, nodesIn, tryParse } from '../expressions.ts';
import { columnsOf, isPriceName, listOf, SURELY, weightOf } from './columns.ts';
import { LAST_RESORT, type Money, moneyIn } from './money.ts';

/** The expressions that are read with one product's steps. */
export interface Reader {
  product?: BookProduct;
  /** Those that give euros, each with where it is written: a product's slug, a list of options or a charge. */
  amounts: [owner: string, source: string][];
  /** The nodes of all others, but for the product's values. */
  others: Expression[];
}

export interface Found {
  /** By `formulaKey`. Null has no money in it, and one that is absent cannot be read. */
  formulas: Map<string, Money | null>;
  /** The ids of the columns that hold money and nothing else. */
  columns: Set<string>;
}

export const formulaKey = (owner: string, source: string): string => `${owner}\n${source}`;
export const valueOwner = (slug: string, code: string): string => `${slug} value ${`${code}`.toLowerCase()}`;
export const chargeOwner = (index: number): string => `charge ${index}`;

const withoutAmounts = <T>(item: T): T =>
  mapTexts(item, (text, key) => (/^(amount|price|formula)$/.test(key) ? '' : text));

export function productReader(written: Product, catalogue: Catalogue): Reader {
  const product = withBook(written, catalogue);
  const lists = [
    ...product.features,
    ...Object.keys(written.option_lists ?? {}).map((options) => ({ code: '', title: '', type: '2' as const, options })),
  ];
  const prices = lists.flatMap((step) =>
    [...new Set(optionsOf(product, step).flatMap(({ price }) => price ?? []))].map((price): [string, string] => [
      listOf(product, step),
      `${price}`,
    ]),
  );
  const rules = product.price.flatMap((rule): [string, string][] =>
    'amount' in rule ? [[product.slug, `${rule.amount}`]] : [],
  );
  return {
    product,
    amounts: [...prices, ...rules],
    others: nodesIn(withoutAmounts({ ...product, tables: undefined })),
  };
}

export function chargeReaders(charge: Charge, index: number, catalogue: Catalogue): Reader[] {
  const named = catalogue.products.filter(({ slug }) => charge.products?.includes(slug));
  return (named.length > 0 ? named.map((product) => withBook(product, catalogue)) : [undefined]).map((product) => ({
    product,
    amounts: [[chargeOwner(index), `${charge.amount}`]],
    others: nodesIn(withoutAmounts(charge)),
  }));
}

/** Every column that these read, for whatever purpose. */
export function columnsRead(readers: Reader[], catalogue: Catalogue): Set<string> {
  return new Set(
    readers.flatMap(({ product, amounts, others }) => {
      const sources = [...amounts.map(([, amount]) => ({ amount })), ...(product?.values ?? [])];
      return [...others, ...nodesIn(sources)].flatMap((node) =>
        columnsOf(node, catalogue, product).map(({ id }) => id),
      );
    }),
  );
}

/** One attempt. `mixed` are the columns and values that it took for money, and that are also read as something else. */
function attempt(readers: Reader[], catalogue: Catalogue, barred: Set<string>): Found & { mixed: string[] } {
  const formulas: Found['formulas'] = new Map();
  const [columns, elsewhere] = [new Set<string>(), new Set<string>()];

  for (const { product, amounts, others } of readers) {
    const valueIn = (node: Expression): { owner: string; source: string; plain: boolean } | undefined => {
      const value = node.op === 'val' && product?.values?.find(({ code }) => `${code}`.toLowerCase() === node.text);
      if (!value || !product) return undefined;
      const { code, title, unit, formula } = value;
      const plain = isPriceName(`${code} ${title} ${unit}`) || !(value.show || unit);
      return { owner: valueOwner(product.slug, code), source: `${formula}`, plain };
    };
    const idsOf = (node: Expression): string[] => [
      ...columnsOf(node, catalogue, product).map(({ id }) => id),
      ...[valueIn(node)?.owner ?? []].flat(),
    ];
    const weights = new Map<string, number | null>();
    const weigh = (node: Expression): number | null => {
      const ids = idsOf(node);
      if (ids.length === 0 || ids.some((id) => barred.has(id))) return null;
      const value = valueIn(node);
      if (!value) return weightOf(columnsOf(node, catalogue, product), LAST_RESORT);
      if (!weights.has(value.owner)) {
        // Set first, for a value that needs itself.
        weights.set(value.owner, null);
        const tree = value.plain ? tryParse(value.source) : null;
        const money = tree && moneyIn(tree, weigh);
        const sure = money && (money.weight >= SURELY || (!node.args && isPriceName(node.text)));
        weights.set(value.owner, money && (sure ? SURELY : LAST_RESORT));
      }
      return weights.get(value.owner) ?? null;
    };

    const visited = new Set<string>();
    /** Notes what an expression's nodes are read as, and follows its values. */
    const note = (nodes: Expression[], money: Expression[]): void => {
      // Whether a price is 0 does not change by raising it.
      const zeroTests = nodes.flatMap((node) =>
        isComparison(node) && node.args?.some((arg) => arg.op === 'number' && !Number(arg.text)) ? node.args : [],
      );
      for (const node of nodes) {
        const isMoney = money.includes(node);
        if (!isMoney && zeroTests.includes(node)) continue;
        for (const id of idsOf(node)) (isMoney ? columns : elsewhere).add(id);
        const value = valueIn(node);
        if (value) visit(value.owner, value.source, isMoney);
      }
    };
    const visit = (owner: string, source: string, isAmount: boolean): void => {
      const key = formulaKey(owner, source);
      const tree = visited.has(`${isAmount} ${key}`) ? null : tryParse(source);
      visited.add(`${isAmount} ${key}`);
      if (!tree) return;
      const money = isAmount ? moneyIn(tree, weigh) : null;
      const earlier = formulas.get(key);
      const places = (one?: Money | null): string => `${one?.nodes.map(({ at }) => at)}`;
      // A list's formula is written once, so all of its products must take the same parts of it.
      if (isAmount && formulas.has(key) && places(earlier) !== places(money)) {
        note(nodesOf(tree), []);
      }
      if (isAmount) formulas.set(key, money);
      note(nodesOf(tree), money?.nodes ?? []);
    };
    for (const [owner, source] of amounts) visit(owner, source, true);
    note(others, []);
    for (const { show, code, title, unit, formula } of product?.values ?? []) {
      if (show && !isPriceName(`${code} ${title} ${unit}`)) visit(code, `${formula}`, false);
    }
  }
  return { formulas, columns, mixed: [...columns].filter((id) => elsewhere.has(id)) };
}

/**
 * Which numbers, columns and values to raise, so that every amount of these readers rises exactly once and nothing else
 * does. A column that also decides a size, a count or a condition is left, and another factor is raised in its place.
 */
export function findMoney(readers: Reader[], catalogue: Catalogue): Found {
  const barred = new Set<string>();
  for (;;) {
    const { mixed, ...found } = attempt(readers, catalogue, barred);
    if (mixed.length === 0) return found;
    for (const id of mixed) barred.add(id);
  }
}

import type { StepOption } from '../../engine/product.ts';
import { type BookProduct, withBook } from '../../pricing/book.ts';
import type { Book, PriceRule, Product } from '../../pricing/catalogue.ts';
import { gridTitle } from '../../pricing/grid.ts';
import { findStep } from '../expressions.ts';
import { inWords } from '../forms/conditions.ts';
import { eurosInWords, formulaInWords } from '../formula-words.ts';
import { readProduct } from '../read-product.ts';
import { type ChangedAmount, differing, flag, joined, latest, paired, text } from './changed-amount.ts';
import { inOptions } from './in-sheets.ts';
import { WORDS } from './texts.ts';

function ruleInWords(product: Product, rule: PriceRule): string {
  if (rule.on_request) return WORDS.onRequest;
  if ('amount' in rule) return eurosInWords(rule.amount);
  if ('percent' in rule) return WORDS.share(formulaInWords(`${rule.percent}`), rule.of);
  if ('part' in rule) return WORDS.part(rule.part, rule.quantity && formulaInWords(rule.quantity));
  if (!('grid' in rule)) return '';
  const axes = [rule.columns, rule.rows].flatMap((code) => (code ? (findStep(product, code)?.title ?? code) : []));
  return WORDS.grid(joined(gridTitle(rule.grid), rule.column), axes);
}

function inPriceRules(products: [BookProduct, BookProduct]): ChangedAmount[] {
  const condition = ({ when }: PriceRule, side: number): string =>
    when ? inWords(products[side] as Product, when) : WORDS.always;
  return paired(products[0].price, products[1].price).flatMap(([two, at]) => {
    const rule = latest(two);
    const both = !!(two[0] && two[1]);
    const twins = products[1].price.filter(({ label }) => label === rule.label).length > 1;
    const place =
      rule.when && (twins || !both) ? `${rule.label}, ${WORDS.when(condition(rule, two[1] ? 1 : 0))}` : rule.label;
    const amount = differing(() => place, ['price', at], two, {
      key: ({ label: _, when: __, net: ___, base: ____, ...rest }) => rest,
      words: (one, side) => ruleInWords(products[side] as Product, one),
      numbers: (one) =>
        `${'amount' in one ? one.amount : 'percent' in one ? one.percent : 'part' in one ? (one.quantity ?? 1) : ''}`,
      effect: 'lapses',
    });
    if (!both) return amount;
    return [
      ...amount,
      ...differing(() => joined(rule.label, WORDS.condition), ['price', at], two, {
        key: ({ when }) => when ?? '',
        words: condition,
      }),
      ...differing(
        () => joined(place, WORDS.net),
        ['price', at],
        two,
        flag(({ net }) => net, WORDS.nets),
      ),
    ];
  });
}

/** Each product comes with its book. One that cannot be read yet has its errors listed instead. */
export function inProduct(before: [Product, Book] | undefined, after: [Product, Book]): ChangedAmount[] {
  const [old, next] = [before, after].map((side) => side && readProduct(side[0]).product);
  if (!next || old === null) return [];
  const was: Product = old ?? { ...next, features: [], option_lists: {}, price: [] };
  const products: [BookProduct, BookProduct] = [withBook(was, (before ?? after)[1]), withBook(next, after[1])];
  const own = (options?: StepOption[] | string): StepOption[] => (Array.isArray(options) ? options : []);
  return [
    ...differing(
      () => WORDS.vat,
      ['prices_include_vat'],
      [was, next],
      flag((one) => one.prices_include_vat, WORDS.vats),
    ),
    ...inPriceRules(products),
    ...paired(was.features, next.features).flatMap(([two, at]) => [
      ...inOptions(own(two[0]?.options), own(two[1]?.options), ['features', at, 'options'], latest(two).title),
      ...(two[0] && two[1] ? (['min', 'max'] as const) : []).flatMap((bound) =>
        differing(() => joined(latest(two).title, WORDS[bound]), ['features', at, bound], two, {
          key: (step) => step[bound] ?? step[`${bound}_formula`],
          words: (step) => formulaInWords(`${step[bound] ?? step[`${bound}_formula`]} ${step.unit ?? ''}`.trim()),
        }),
      ),
    ]),
    ...Object.entries(next.option_lists ?? {}).flatMap(([name, list]) =>
      inOptions(was.option_lists?.[name], list, ['option_lists', name], name),
    ),
    ...paired(was.values, next.values).flatMap(([two, at]) =>
      differing(
        () => latest(two).title ?? latest(two).code,
        ['values', at],
        two,
        text(({ formula }) => formula, formulaInWords),
      ),
    ),
    ...paired(was.rules, next.rules).flatMap(([two, at]) =>
      differing(() => joined(WORDS.rule, latest(two).reason), ['rules', at], two, {
        key: ({ require }) => require,
        words: ({ require }, side) => inWords(products[side] as Product, require),
      }),
    ),
  ];
}

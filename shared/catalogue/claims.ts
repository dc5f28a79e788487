import type { Claim } from '../engine/inspect-logic.ts';
import { and, hasValue, type Logic, literal, not, operation, or } from '../engine/link/logic.ts';
import { createScope } from '../engine/link/scope.ts';
import type { BookProduct } from '../pricing/book.ts';
import type { Path } from './fault.ts';
import { PRICE } from './texts.ts';

export const MEASURES = ['quantity', 'length', 'width'] as const;

/** What the solver proves of every makeable product: one base price, and no size or quantity below zero. */
export function claimsOf(product: BookProduct): Claim[] {
  const { link } = createScope(product);
  const { price, materials = [] } = product;
  const condition = (source?: string): Logic => !source || link(source, 'condition', { ral: true });

  const marked = price.some(({ base }) => base);
  const bases = price.flatMap((rule, index) =>
    (marked ? rule.base : rule.label === price[0]?.label) ? { index, applies: condition(rule.when) } : [],
  );
  const whens = bases.map(({ applies }) => applies);
  const base = bases.slice(0, 1).map(
    ({ index }): Claim => ({
      severity: marked ? 'error' : 'warning',
      path: ['price', index],
      never: [
        [not(or(whens)), PRICE.noBase],
        ...whens.map((when, at): Claim['never'][number] => [and([when, or(whens.slice(0, at))]), PRICE.twoBases]),
      ],
    }),
  );

  const measure = (path: Path, label: string, when: string | undefined, source: string | undefined): Claim[] => {
    if (source === undefined) return [];
    const [applies, tree] = [condition(when), link(source, 'number', { ral: true })];
    const below = and([applies, operation('<', tree, literal(0))]);
    const claims: Claim[] = [
      { severity: 'error', path, never: [[below, (example) => PRICE.negative(label, example)]] },
    ];
    // A price without a value makes the product unmakeable, and a material does not.
    if (path[0] === 'price') return claims;
    const lacking = and([applies, not(hasValue(tree))]);
    return [...claims, { severity: 'warning', path, never: [[lacking, (example) => PRICE.noValue(label, example)]] }];
  };
  return [
    ...base,
    ...price.flatMap((rule, at) =>
      'part' in rule ? measure(['price', at, 'quantity'], rule.label, rule.when, rule.quantity) : [],
    ),
    ...materials.flatMap((one, at) =>
      MEASURES.flatMap((key) => measure(['materials', at, key], one.label, one.when, one[key])),
    ),
  ];
}

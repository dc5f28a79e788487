import type { Expression, Operation, Value } from '../engine/expression.ts';
import type { PlacedExpression } from '../engine/inspect.ts';
import { NAMES } from '../engine/link/causes.ts';
import { createScope, type Linked, type Place, type Scope, type Written } from '../engine/link/scope.ts';
import type { BookProduct } from './book.ts';
import type { Book, Charge } from './catalogue.ts';

/** What a charge reads of one kind of line. */
export interface LineTerms {
  when?: Linked;
  per: Linked[];
  /** By `sumName`. */
  sums: Map<string, Linked>;
}

/** Links an expression at a path from the charge. The checks pass one that notes faults, and gives nothing then. */
export type Link = (
  scope: Scope,
  placed: Omit<PlacedExpression, 'source'> & { source: string | Expression },
) => Linked | undefined;

export const linkSound: Link = (scope, { source, type, ...place }) => scope.link(source, type, place);

/** Equal sums are added up once. */
export const sumName = (sum: Operation): string =>
  JSON.stringify(sum.args, (key, value) => (key === 'at' ? undefined : value));

export function sumsIn(node: Expression): Operation[] {
  return !node.args ? [] : node.op === 'sum' ? [node] : node.args.flatMap(sumsIn);
}

const stepless = ({ tables }: Book): Written => ({ features: [], tables });

export function linkAmount(charge: Charge, book: Book, requests: boolean, link: Link): Linked | undefined {
  const names = charge.dealer_only ? ['sum', 'subtotal', 'delivered'] : ['sum'];
  const place = { names, stepless: charge.products ? NAMES.outsideSum : NAMES.needsProducts };
  return link(createScope(stepless(book), requests), {
    path: ['amount'],
    source: charge.amount,
    type: 'number',
    ...place,
  });
}

/** `kin` are the products that the charge lists. Without a product, the terms are those of a line that has no steps. */
export function linkTerms(
  charge: Charge,
  amount: Expression | undefined,
  book: Book,
  link: Link,
  product?: BookProduct,
  kin?: BookProduct[],
): LineTerms {
  const scope = createScope(product ?? stepless(book), product ? product.takes_requests : true);
  const place: Place = product ? { ral: true, kin } : { stepless: NAMES.needsProducts };
  const names = charge.dealer_only ? ['delivered'] : [];
  const when = charge.when && link(scope, { path: ['when'], source: charge.when, type: 'condition', ...place, names });
  const per = (charge.per ?? []).flatMap(
    (source, at) => link(scope, { path: ['per', at], source, type: 'value', ...place }) ?? [],
  );
  const sums = (amount ? sumsIn(amount) : []).flatMap((sum): [string, Linked][] => {
    const term = link(scope, { path: ['amount'], source: sum.args[0], type: 'number', ...place });
    return term ? [[sumName(sum), term]] : [];
  });
  return { when: when || undefined, per, sums: new Map(sums) };
}

/** A copy in which each sum, `subtotal` and `delivered` is a known value. */
export function withKnown(node: Expression, known: (name: string) => Value): Expression {
  if (node.op === 'sum') return { op: 'name', at: node.at, text: sumName(node), value: known(sumName(node)) };
  if (!node.args) return node.op === 'name' ? { ...node, value: known(node.text) } : node;
  return { ...node, args: node.args.map((arg) => withKnown(arg, known)) as Operation['args'] };
}

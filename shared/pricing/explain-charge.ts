import { evaluate, fractionOf, plainValue } from '../engine/exact.ts';
import type { Expression, Operation, Value } from '../engine/expression.ts';
import { nodesOf } from '../engine/link/logic.ts';
import { counted, formatNumber } from '../text/numbers.ts';
import type { BookProduct } from './book.ts';
import { sumName, withKnown } from './link-charge.ts';
import { formatEuro } from './money.ts';
import { CHARGE_TEXTS as TEXTS } from './texts.ts';

const PIECES = 'pieces';
const EUROS = 'euros';
const nothing = (): undefined => undefined;

/** The unit of what a sum adds up, as far as its form tells. */
function unitOf(term: Expression, product?: BookProduct): string {
  if (!term.args) {
    const named = [...((term.op === 'val' ? product?.values : product?.features) ?? [])];
    if (term.op === 'area') return 'm²';
    return term.op === 'number' ? PIECES : (named.find(({ code }) => code.toLowerCase() === term.text)?.unit ?? '');
  }
  const { op, args } = term;
  const units = (op === 'if' ? args.slice(1) : args).map((arg) => unitOf(arg, product));
  const [divisor] = args.slice(1);
  if (op === '/') return units[0] === 'mm' && divisor?.op === 'number' && divisor.text === '1000' ? 'm' : '';
  return op === '*' || op === 'lookup' ? '' : (units.find((unit) => unit !== PIECES) ?? PIECES);
}

const isMeasure = (node: Expression): boolean => node.op === 'sum' || (node.op === 'name' && node.text === 'subtotal');
const measuresIn = (node: Expression): Expression[] =>
  isMeasure(node) ? [node] : (node.args?.flatMap(measuresIn) ?? []);

/**
 * Why a charge is there, from the form of its amount: how far the order is from a minimum, from a tier or from where it
 * lapses, or else what it was charged for. `known` has its sums by name.
 */
export function explainCharge(
  amount: Expression,
  known: Map<string, Value>,
  pieces: number,
  onRequest: boolean,
  product?: BookProduct,
): string {
  const nameOf = (measure: Expression): string => (measure.args ? sumName(measure) : measure.text);
  const filled = (node: Expression, changed?: Expression, to = 0): Expression =>
    withKnown(node, (name) => (changed && name === nameOf(changed) ? fractionOf(to.toFixed(6)) : known.get(name)));
  const numberOf = (node: Expression): number => Number(plainValue(filled(node), nothing) ?? Number.NaN);
  const unitFor = (measure: Expression): string => (measure.args ? unitOf(measure.args[0], product) : EUROS);
  const words = (value: number, unit: string): string => {
    if (unit === EUROS) return formatEuro(Math.ceil(value * 100 - 1e-6));
    const shown = Math.ceil(value * 100 - 1e-6) / 100;
    return unit === PIECES ? counted(shown, TEXTS.piece, TEXTS.pieces) : `${formatNumber(shown)} ${unit}`.trim();
  };
  const told = measuresIn(amount).find((measure) => unitFor(measure) && numberOf(measure) > 0);
  const total = told ? words(numberOf(told), unitFor(told)) : words(pieces, PIECES);
  if (onRequest) return TEXTS.onRequest(total);

  /** The parts of the amount that count now. */
  const inPlay = (node: Expression): Operation[] => {
    if (!node.args || node.op === 'sum') return [];
    const [test, yes, no] = node.args as [Expression, Expression, Expression];
    return [
      node,
      ...(node.op === 'if' ? [test, evaluate(filled(test), nothing) ? yes : no] : node.args).flatMap(inPlay),
    ];
  };
  const parts = inPlay(amount);

  for (const node of parts) {
    const [left, right, more] = node.args;
    if (!right || more || (node.op !== 'max' && node.op !== '-')) continue;
    const [least, actual] = node.op === 'max' && measuresIn(left).length > 0 ? [right, left] : [left, right];
    const short = numberOf(least) - numberOf(actual);
    if (measuresIn(least).length > 0 || !(short > 0)) continue;
    if (isMeasure(actual)) return TEXTS.toMinimum(words(short, unitFor(actual)));
    if (node === amount && node.op === 'max' && measuresIn(actual).length > 0) return TEXTS.minimumAmount(total);
  }

  for (const node of parts) {
    const at = node.args.findIndex(isMeasure);
    const measure = node.args[at];
    if (!measure || !(node.table || /[<>]/.test(node.op))) continue;
    const limits = node.table ? (node.table.axes[at] as number[]) : [numberOf(node.args[1 - at] as Expression)];
    const [now, unit] = [numberOf(measure), unitFor(measure)];
    const outcome = (to: number, of: Expression = node): string => `${evaluate(filled(of, measure, to), nothing)}`;
    const next = limits
      .filter((limit) => limit >= now)
      .flatMap((limit) => [limit, limit + (unit === PIECES ? 1 : 0.01)])
      .find((to) => outcome(to) !== outcome(now));
    const then = next === undefined ? null : plainValue(filled(amount, measure, next), nothing);
    if (next === undefined || then === null) continue;
    return then === 0
      ? TEXTS.toWaiver(words(next - now, unit))
      : TEXTS.toTier(words(now, unit), words(next - now, unit));
  }
  return nodesOf(amount).some(({ op }) => op === 'sum') ? TEXTS.over(total) : TEXTS.once(words(pieces, PIECES));
}

import type { Expression } from '../../engine/expression.ts';
import { shiftDecimal } from '../../pricing/amount-input.ts';
import { BASIS } from '../../pricing/money.ts';
import { type Raise, raiseEuros, scaleTo } from './amounts.ts';

/** The numbers, cells and values that together make a formula rise by just as much as each of them does. */
export interface Money {
  nodes: Expression[];
  /** How likely they are euros, and no count or size. Of the factors of a product the likeliest is raised. */
  weight: number;
}

/** The weight of a cell or a value; null when it may not be raised. */
export type Weigh = (node: Expression) => number | null;

/** What is taken for money only when nothing else can be. */
export const LAST_RESORT = 1e-9;

/** As `raiseFormula` leaves a formula in which it finds no money. */
const MULTIPLIED = /^\(.*\) \* ([012]\.\d+)$/s;

export function moneyIn(node: Expression, weigh: Weigh): Money | null {
  const { op, args } = node;
  if (op === 'attr' || op === 'val' || op === 'lookup') {
    const weight = weigh(node);
    return weight === null ? null : { nodes: [node], weight };
  }
  if (!args) return op === 'number' ? { nodes: Number(node.text) ? [node] : [], weight: Number(node.text) } : null;
  const within = (some: Expression[]): (Money | null)[] => some.map((arg) => moneyIn(arg, weigh));
  if (op === '*') {
    const [left = null, right = null] = within(args);
    return left && (!right || left.weight >= right.weight) ? left : right;
  }
  const parts = within(op === '/' ? [args[0]] : op === 'if' ? args.slice(1) : args);
  const all = parts.filter((part) => part !== null);
  if (all.length < parts.length) return null;
  const weight = Math.max(...all.map((part) => part.weight));
  // What is rounded is mostly a count, and so is the 1 of `sum(1)`.
  const counts = /ceil|floor|round/.test(op) || (op === 'sum' && args[0].op === 'number');
  return { nodes: all.flatMap(({ nodes }) => nodes), weight: counts ? LAST_RESORT : weight };
}

/** With its own numbers raised; its cells and values are raised where they stand. Without money it is multiplied as a whole. */
export function raiseFormula(source: string, money: Money | null, raise: Raise): string {
  if (!money) return `(${source}) * ${shiftDecimal(String(BASIS + raise.basis_points), -4)}`;
  const factorAt = source.length - (MULTIPLIED.exec(source)?.[1]?.length ?? 0);
  return money.nodes
    .flatMap((node) => (node.op === 'number' ? node : []))
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, text: number }) => {
      const raised = at === factorAt ? scaleTo(number, raise.basis_points, 8) : raiseEuros(number, raise);
      return text.slice(0, at) + raised + text.slice(at + number.length);
    }, source);
}

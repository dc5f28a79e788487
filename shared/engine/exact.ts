import { AREA } from './area.ts';
import type { Comparison, Expression, Fraction, Operation, Value } from './expression.ts';
import { type Cell, classOf, type Lookup, leafOf } from './lookup.ts';
import type { Answer, Answers, Step } from './product.ts';
import { RAL_STEP, splitRal } from './ral.ts';

/** A step's number or option code, by its code in lower case; undefined when it does not apply. */
export type Reader = (code: string) => Answer | undefined;

/** Makes the readers of one product's answers, which have the codes as its steps spell them. */
export function readersFor(steps: Pick<Step, 'code'>[]): (answers: Answers) => Reader {
  const spelling = new Map(steps.map(({ code }) => [code.toLowerCase(), code]));
  return (answers) => (lowerCase) => {
    const own = spelling.get(lowerCase);
    const code = own ?? (lowerCase.endsWith(RAL_STEP) ? spelling.get(lowerCase.slice(0, -1)) : own);
    const answer = code !== undefined && Object.hasOwn(answers, code) ? answers[code] : undefined;
    return typeof answer === 'string' ? splitRal(answer)[own ? 0 : 1] : answer;
  };
}

export const NUMERIC = /^-?\d*\.?\d+$/;

/** An answer as `dfd` reads it: 0 when it is absent or no number. */
export function numberOf(answer: Answer | undefined): number {
  return NUMERIC.test(`${answer}`) ? Number(answer) : 0;
}

/** A decimal such as `-12.5`; anything else is 0. */
export function fractionOf(decimal: Answer | undefined): Fraction {
  if (Number.isSafeInteger(decimal)) return [BigInt(decimal as number), 1n];
  const [whole, decimals = ''] = (NUMERIC.test(`${decimal}`) ? `${decimal}` : '0').split('.');
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
}

/** Whether a comparison holds, given left minus right. */
export function compares(op: Comparison | 'in', difference: number): boolean {
  if (op === '!=') return difference !== 0;
  return difference ? op[0] === (difference < 0 ? '<' : '>') : op.length > 1;
}

const COMPARING = new Set(['in', '==', '!=', '<', '<=', '>', '>=']);

const floor = ([top, bottom]: Fraction): bigint => top / bottom - (top % bottom < 0n ? 1n : 0n);

/** Two values of a checked expression are always of one kind. */
function difference(left: Value, right: Value): number {
  return Array.isArray(left) && Array.isArray(right)
    ? Number(left[0] * right[1] - right[0] * left[1])
    : Number(left !== right);
}

/** A key's class on its axis, or what it has in place of a value. */
export function classAt(axis: string[] | number[], key: Expression, read: Reader): number | null | undefined {
  // Told apart from an option that has NVT as its code.
  if (key.op === 'cfd' && read(key.text) === undefined) return 0;
  const value = evaluate(key, read);
  if (typeof value === 'string') return (axis as string[]).lastIndexOf(value);
  return value == null ? value : classOf(axis as number[], (mark) => difference(fractionOf(mark), value));
}

/** Null when any is; or else undefined when any is. */
function lackOf(values: unknown[]): null | undefined | false {
  return values.includes(null) ? null : values.includes(undefined) ? undefined : false;
}

/** Where the cell that a lookup reads stands among its nodes. */
export function leafAt({ args, table }: Operation, read: Reader): number | null | undefined {
  const classes = args.map((key, at) => classAt(table?.axes[at] ?? [], key, read));
  const lack = lackOf(classes);
  return lack === false ? leafOf(table as Lookup, classes as number[]) : lack;
}

/**
 * The exact value of a bound expression. Dividing by zero gives 0. Arithmetic passes on that there is no value, and a
 * comparison with none is false. What is on request also leaves a condition open, unless the rest of it decides.
 */
export function evaluate(node: Expression, read: Reader): Value {
  if (!node.args) {
    const { op, text } = node;
    if (op === 'cfd') return `${read(text) ?? 'NVT'}`;
    if (op === 'text') return text;
    if (op === 'area') return evaluate(AREA, read);
    return op === 'name' ? node.value : fractionOf(op === 'number' ? text : read(text));
  }
  const { op, args } = node;
  if (op === 'lookup') {
    const leaf = leafAt(node, read);
    const cell = leaf == null ? leaf : (node.table?.nodes[leaf] as Cell);
    return typeof cell === 'number' ? fractionOf(cell) : cell;
  }
  const first = evaluate(args[0], read);
  if (op === 'not') return first === undefined ? first : !first;
  if (op === 'if') return first === undefined ? first : evaluate(args[first ? 1 : 2] as Expression, read);
  const comparing = COMPARING.has(op);
  if (comparing || op === 'and' || op === 'or') {
    const decisive = op !== 'and';
    let truth = comparing ? false : first;
    for (let at = 1; at < args.length && truth !== decisive; at++) {
      let next = evaluate(args[at] as Expression, read);
      if (comparing && first != null && next != null) next = compares(op as Comparison, difference(first, next));
      else if (comparing) next = first === null || next === null ? false : undefined;
      if (next !== !decisive) truth = next;
    }
    return truth;
  }
  const rest = args.slice(1).map((arg) => evaluate(arg, read));
  const lack = lackOf([first, ...rest]);
  if (lack !== false) return lack;
  const [top, bottom] = first as Fraction;
  if (op === 'floor') return [floor([top, bottom]), 1n];
  if (op === 'ceil') return [-floor([-top, bottom]), 1n];
  if (op === 'round') return [(2n * top + (top < 0n ? -bottom : bottom)) / (2n * bottom), 1n];
  return (rest as Fraction[]).reduce((left, right): Fraction => {
    const [[a, b], [c, d]] = [left, right];
    if (op === '+') return [a * d + c * b, b * d];
    if (op === '-') return [a * d - c * b, b * d];
    if (op === '*') return [a * c, b * d];
    // Multiplying both by c keeps the denominator positive.
    if (op === '/') return c ? [a * d * c, b * c * c] : [0n, 1n];
    return difference(left, right) > 0 === (op === 'max') ? left : right;
  }, first as Fraction);
}

/** Whether a bound condition holds, exactly. */
export function holds(expression: Expression, read: Reader): boolean {
  return evaluate(expression, read) === true;
}

/** A bound expression's text, or its number to nine decimals. */
export function plainValue(expression: Expression, read: Reader): Answer | null {
  const value = evaluate(expression, read);
  return Array.isArray(value) ? Number((value[0] * 10n ** 9n) / value[1]) / 1e9 : ((value ?? null) as string | null);
}

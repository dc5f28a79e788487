import { AREA, type Comparison, type Expression } from './expression.ts';
import type { Answer, Answers, Step } from './product.ts';
import { splitRal } from './ral.ts';

/** The denominator is positive. */
export type Fraction = [numerator: bigint, denominator: bigint];

/** A step's number or option code, by its code in lower case; undefined when it does not apply. */
export type Reader = (code: string) => Answer | undefined;

/** Makes the readers of one product's answers, which have the codes as its steps spell them. */
export function readersFor(steps: Pick<Step, 'code'>[]): (answers: Answers) => Reader {
  const spelling = new Map(steps.map(({ code }) => [code.toLowerCase(), code]));
  return (answers) => (lowerCase) => {
    const code = spelling.get(lowerCase);
    const answer = code !== undefined && Object.hasOwn(answers, code) ? answers[code] : undefined;
    return typeof answer === 'string' && answer.includes(':') ? splitRal(answer)[0] : answer;
  };
}

export const NUMERIC = /^-?\d*\.?\d+$/;

/** An answer as `dfd` reads it: 0 when it is absent or no number. */
export function numberOf(answer: Answer | undefined): number {
  return NUMERIC.test(`${answer}`) ? Number(answer) : 0;
}

/** A decimal such as `-12.5`; anything else is 0. */
export function fractionOf(decimal: Answer | undefined): Fraction {
  const [whole, decimals = ''] = (NUMERIC.test(`${decimal}`) ? `${decimal}` : '0').split('.');
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
}

/** Whether a comparison holds, given left minus right. */
export function compares(op: Comparison | 'in', difference: number): boolean {
  if (op === '!=') return difference !== 0;
  return difference ? op[0] === (difference < 0 ? '<' : '>') : op.length > 1;
}

type Value = Fraction | string | boolean;

const floor = ([top, bottom]: Fraction): bigint => top / bottom - (top % bottom < 0n ? 1n : 0n);

/** `fd` gives a fraction or a text by its step, so two values of a checked expression are always of one kind. */
function difference(left: Value, right: Value): number {
  return typeof left === 'object' && typeof right === 'object'
    ? Number(left[0] * right[1] - right[0] * left[1])
    : Number(left !== right);
}

function evaluate(node: Expression, read: Reader, asText?: boolean): Value {
  if (!node.args) {
    if (node.op === 'area') return evaluate(AREA, read);
    if (node.op === 'text') return node.text;
    const answer = node.op === 'number' ? node.text : read(node.text);
    return asText ? `${answer ?? 'NVT'}` : fractionOf(answer);
  }
  const { op, args } = node;
  const holding = (arg: Expression): boolean => holds(arg, read);
  if (op === 'and') return args.every(holding);
  if (op === 'or') return args.some(holding);
  if (op === 'not') return !holding(args[0]);
  if (op === 'if') return evaluate(args[holding(args[0]) ? 1 : 2] as Expression, read, asText);
  const comparing = /^in|[<>=]/.test(op);
  const texts = comparing && args.some((arg) => isText(arg, read));
  const [first, ...rest] = args.map((arg) => evaluate(arg, read, texts)) as [Fraction, ...Fraction[]];
  if (comparing) return rest.some((other) => compares(op as Comparison, difference(first, other)));
  if (op === 'floor') return [floor(first), 1n];
  if (op === 'ceil') return [-floor([-first[0], first[1]]), 1n];
  return rest.reduce((left, right): Fraction => {
    const [[a, b], [c, d]] = [left, right];
    if (op === '+') return [a * d + c * b, b * d];
    if (op === '-') return [a * d - c * b, b * d];
    if (op === '*') return [a * c, b * d];
    // Multiplying both by c keeps the denominator positive.
    if (op === '/') return c ? [a * d * c, b * c * c] : [0n, 1n];
    return difference(left, right) > 0 === (op === 'max') ? left : right;
  }, first);
}

/** An unanswered `fd` is neither: it follows what it is compared with. */
function isText(node: Expression, read: Reader): boolean {
  if (node.args) return node.op === 'if' && node.args.slice(1).some((branch) => isText(branch, read));
  return node.op === 'text' || node.op === 'cfd' || (node.op === 'fd' && typeof read(node.text) === 'string');
}

/** The exact value of a checked number expression. Dividing by zero gives 0. */
export function amountOf(expression: Expression, read: Reader): Fraction {
  return evaluate(expression, read) as Fraction;
}

/** Whether a checked condition holds, exactly. */
export function holds(expression: Expression, read: Reader): boolean {
  return evaluate(expression, read) === true;
}

import { type Expression, parseExpression } from '../../../shared/engine/expression.ts';
import type { Answers } from '../../../shared/engine/product.ts';

// The expression language and the table rules, spelled out on a catalogue as it is written. Of the engine it uses only the parser.

type Ratio = { top: bigint; bottom: bigint };
export const REQUEST = Symbol('on request');

export function ratio(decimal: string | number): Ratio {
  const [whole, decimals = ''] = `${decimal}`.split(/[.,]/);
  return { top: BigInt(whole + decimals), bottom: 10n ** BigInt(decimals.length) };
}
const minus = (a: Ratio, b: Ratio): Ratio => ({
  top: a.top * b.bottom - b.top * a.bottom,
  bottom: a.bottom * b.bottom,
});
export const sign = (a: Ratio, b: Ratio) => Math.sign(Number(minus(a, b).top));
const negated = ({ top, bottom }: Ratio): Ratio => ({ top: -top, bottom });
const floor = ({ top, bottom }: Ratio) => ratio(`${top / bottom - (top % bottom < 0n ? 1n : 0n)}`);
export const rounded = (x: Ratio): Ratio =>
  x.top < 0n ? negated(rounded(negated(x))) : floor(minus(x, ratio('-0.5')));
export const isNumber = (cell: unknown) => /^-?\d+([.,]\d+)?$/.test(`${cell}`);
const isBlank = (cell: unknown) => ['', '-', 'op aanvraag'].includes(`${cell}`);
export const isNumeric = (column: unknown[]) => column.every((cell) => isBlank(cell) || isNumber(cell));

const trees = new Map<string, Expression>();
export const parsed = (source: string) => trees.get(source) ?? trees.set(source, parseExpression(source)).get(source);

export const optionsIn = (product, step) =>
  typeof step.options === 'string'
    ? (product.option_lists?.[step.options] ?? product.lists[step.options].options)
    : (step.options ?? []);

/** How close a key cell is to a key, lowest first; null when it does not match. */
export function closeness(cell: string, key: Ratio | string): [kind: number, distance: Ratio] | null {
  if (cell === '*') return [2, ratio(0)];
  const number = typeof key !== 'string' ? key : isNumber(key) && ratio(key);
  const [, upTo, bound] = /^(?:(t\/m|<=)|vanaf|>=) ?(.*)$/.exec(cell) ?? [];
  if (bound) {
    const distance = number && (upTo ? minus(ratio(bound), number) : minus(number, ratio(bound)));
    return distance && distance.top >= 0n ? [1, distance] : null;
  }
  const same = (code: string) =>
    number && isNumber(code) ? !sign(ratio(code), number) : code.toLowerCase() === `${key}`.toLowerCase();
  return cell.split(', ').some(same) ? [0, ratio(0)] : null;
}

/** The rows that match on every key and are the closest, key by key from the left. */
export function winners(table, keys: (Ratio | string)[]): string[][] {
  let rows = table.cells.filter((row) => keys.every((key, at) => closeness(row[at], key)));
  keys.forEach((key, at) => {
    const order = (a, b) => {
      const [[kindA, distanceA], [kindB, distanceB]] = [closeness(a[at], key), closeness(b[at], key)];
      return kindA - kindB || sign(distanceA, distanceB);
    };
    const [best] = rows.toSorted(order);
    rows = rows.filter((row) => !order(row, best));
  });
  return rows;
}

/**
 * An expression's value: a ratio, a text, a truth, or null for none. `product` has the catalogue's `lists` and `tables`.
 * With `requests`, a number that comes from 'op aanvraag' is `REQUEST`; conditions never see that.
 */
export function valueIn(product, answers: Answers, source: string | Expression, requests = false) {
  const node = typeof source === 'string' ? parsed(source) : source;
  const inner = (arg, own = requests) => valueIn(product, answers, arg, own);
  const stepOf = (code: string) => product.features.find((step) => step.code.toLowerCase() === code);
  const answerTo = (code: string) => answers[stepOf(code)?.code]?.toString().split(':') ?? [];
  const size = (code: string) => ratio(isNumber(answerTo(code)[0]) ? answerTo(code)[0] : 0);
  const cellIn = (cell, column) =>
    cell === 'op aanvraag' && requests ? REQUEST : isBlank(cell) ? null : isNumeric(column) ? ratio(cell) : cell;

  if (!node.args) {
    const { op, text } = node;
    if (op === 'number') return ratio(text);
    if (op === 'text') return text;
    if (op === 'ral') return ratio(answerTo(text)[1] ?? 0);
    if (op === 'val') return inner(product.values.find(({ code }) => code === text).formula);
    if (op === 'area') return inner(`dfd(breedte) * dfd(${answerTo('hoogte')[0] ? 'hoogte' : 'uitval'}) / 1000000`);
    if (op !== 'attr')
      return op === 'cfd' || (op === 'fd' && stepOf(text).type === '2') ? (answerTo(text)[0] ?? 'NVT') : size(text);
    const [code, name] = text.split(', ');
    const options = optionsIn(product, stepOf(code));
    const column = options.map(({ properties }) => properties[name]);
    const at = options.findIndex((option) => option.code === answerTo(code)[0]);
    return at >= 0 ? cellIn(column[at], column) : isNumeric(column) ? ratio(0) : 'NVT';
  }

  const { op, args } = node;
  if (op === 'and') return args.every((arg) => inner(arg));
  if (op === 'or') return args.some((arg) => inner(arg));
  if (op === 'not') return !inner(args[0]);
  if (op === 'if') return inner(args[inner(args[0]) ? 1 : 2]);
  if (/^in|[<>=]/.test(op)) {
    const [left, ...others] = args.map((arg) => inner(arg, false));
    return others.some((right) => {
      if (left === null || right === null) return false;
      const order = typeof left === 'string' ? Number(left.toLowerCase() !== right.toLowerCase()) : sign(left, right);
      return (
        { '<': order < 0, '<=': order <= 0, '>': order > 0, '>=': order >= 0, '!=': order !== 0 }[op] ?? order === 0
      );
    });
  }
  const values = args.map((arg) => inner(arg));
  if (values.includes(null)) return null;
  if (values.includes(REQUEST)) return REQUEST;
  if (op === 'lookup') {
    const table = product.tables[node.name];
    const [heading, ...keys] = values;
    const at = table.headings.findIndex((own, place) => place >= keys.length && closeness(own, heading));
    const [row, tie] = winners(table, keys);
    if (tie) throw new Error(`The rows ${row} and ${tie} tie`);
    return row && at >= 0
      ? cellIn(
          row[at],
          table.cells.map((cells) => cells[at]),
        )
      : null;
  }
  if (op === 'floor') return floor(values[0]);
  if (op === 'ceil') return negated(floor(negated(values[0])));
  if (op === 'round') return rounded(values[0]);
  return values.reduce((a, b) => {
    if (op === '+' || op === '-') return minus(a, op === '+' ? negated(b) : b);
    if (op === '*') return { top: a.top * b.top, bottom: a.bottom * b.bottom };
    if (op === '/') return b.top ? { top: a.top * b.bottom * b.top, bottom: a.bottom * b.top * b.top } : ratio(0);
    return sign(a, b) > 0 === (op === 'max') ? a : b;
  });
}

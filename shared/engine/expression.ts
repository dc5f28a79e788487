import { MAX_DEPTH, MAX_DIGITS, MAX_EXPRESSION_LENGTH } from './limits.ts';
import type { Lookup } from './lookup.ts';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | '/';
export type Call = 'max' | 'min' | 'ceil' | 'floor' | 'round' | 'if' | 'sum' | 'lookup';
export type Reading = 'fd' | 'cfd' | 'dfd' | 'ral' | 'val' | 'attr';

/** The denominator is positive. */
export type Fraction = [numerator: bigint, denominator: bigint];

/** Null is no value. Undefined is 'on request', which only prices know. */
export type Value = Fraction | string | boolean | null | undefined;

/** `text` is the number as written, the text without its quotes, or in lower case the name or what a reading's brackets hold. */
export interface Leaf {
  op: 'number' | 'text' | 'area' | 'name' | Reading;
  text: string;
  /** What a `name` stands for, once that is known. */
  value?: Value;
  /** The offset in the source, from 0. */
  at: number;
  args?: undefined;
}

/** `in` has the tested value first; `and` and `or` have two or more arguments; `-x` is `0 - x`. */
export interface Operation {
  op: Comparison | Arithmetic | Call | 'in' | 'not' | 'and' | 'or';
  args: [Expression, ...Expression[]];
  at: number;
  /** Of a lookup: its table as written, and once it is bound, the tree that its arguments are the keys of. */
  name?: string;
  table?: Lookup;
}

export type Expression = Leaf | Operation;

export type SyntaxFault = 'value' | 'end' | '(' | ',' | ')' | 'arguments' | 'digits' | 'depth' | 'length';

/** The wording is in causes.ts, which the widget leaves out. */
export class ExpressionError extends Error {
  constructor(
    readonly fault: SyntaxFault,
    readonly at: number,
  ) {
    super(`Bad expression (${fault}) at ${at + 1}`);
  }
}

const TOKEN =
  /\s*(([cd]?fd|ral|val|attr)\s*\(([^()]*)\)|lookup\s*\(([^(),]*)|(pantseroppervlak|doek\s+oppervlakte)\b|(\d*\.\d+|\d+)|('[^']*'|"[^"]*")|\w+|[<>=!]=|[\s\S]|$)/iy;

/**
 * Throws an `ExpressionError`. Names and types are checked apart, in link/scope.ts.
 * What the server has `generated` may pass the limits of length and depth.
 */
export function parseExpression(source: string, generated?: boolean): Expression {
  let match: (string | undefined)[] = [];
  let token = '';
  let at = 0;
  let end = 0;
  let depth = 0;

  const fail = (fault: SyntaxFault, where = at): never => {
    throw new ExpressionError(fault, where);
  };
  const advance = (): void => {
    TOKEN.lastIndex = end;
    match = TOKEN.exec(source) ?? [];
    const text = match[1] ?? '';
    end = TOKEN.lastIndex;
    at = end - text.length;
    token = text.toLowerCase();
  };
  const take = (text: string): boolean => {
    const found = token === text;
    if (found) advance();
    return found;
  };
  const descend = (): void => {
    if (++depth > MAX_DEPTH && !generated) fail('depth');
  };
  const deeper = (parse: () => Expression): Expression => {
    descend();
    const inner = parse();
    depth--;
    return inner;
  };
  const list = (opener: '(' | ',' = '('): Operation['args'] => {
    if (!take(opener)) fail(opener);
    const items: Operation['args'] = [deeper(either)];
    while (take(',')) items.push(deeper(either));
    if (!take(')')) fail(')');
    return items;
  };

  const value = (): Expression => {
    const [, , reading, code = '', table, area, digits, quoted] = match;
    const start = at;
    const word = token;
    const leaf = (op: string, text: string): Expression => {
      advance();
      return { op, text, at: start } as Leaf;
    };
    const name = (table ?? code).replace(/['"]/g, '').trim().toLowerCase();
    if (reading) return leaf(reading.toLowerCase(), name);
    if (word === 'subtotal' || word === 'delivered') return leaf('name', word);
    if (area) return leaf('area', area);
    if (quoted) return leaf('text', quoted.slice(1, -1));
    if (digits) return digits.replace('.', '').length > MAX_DIGITS ? fail('digits') : leaf('number', digits);
    if (take('-')) return { op: '-', at: start, args: [{ op: 'number', text: '0', at: start }, deeper(value)] };
    if (take('(')) {
      const inner = deeper(either);
      return take(')') ? inner : fail(')');
    }
    if (!table && !/^(max|min|ceil|floor|round|if|sum)$/.test(word)) fail('value');
    advance();
    if (table) return { op: 'lookup', at: start, name, args: list(',') };
    const args = list();
    if (word[0] !== 'm' && args.length !== (word === 'if' ? 3 : 1)) fail('arguments', start);
    return { op: word as Call, at: start, args };
  };

  const chain = (first: Arithmetic, second: Arithmetic, operand: () => Expression) => (): Expression => {
    const outer = depth;
    let left = operand();
    while (token === first || token === second) {
      const link = { op: token as Arithmetic, at };
      descend();
      advance();
      left = { ...link, args: [left, operand()] };
    }
    depth = outer;
    return left;
  };
  const sum = chain('+', '-', chain('*', '/', value));

  const comparison = (): Expression => {
    let start = at;
    if (take('not')) return { op: 'not', at: start, args: [deeper(comparison)] };
    const left = sum();
    const op = token as Comparison;
    start = at;
    if (take('in')) return { op: 'in', at: start, args: [left, ...list()] };
    if (!/^([<>]=?|[=!]=)$/.test(op)) return left;
    advance();
    return { op, at: start, args: [left, sum()] };
  };

  const joined = (op: 'and' | 'or', operand: () => Expression) => (): Expression => {
    const args: Operation['args'] = [operand()];
    const start = at;
    while (take(op)) args.push(operand());
    return args.length > 1 ? { op, at: start, args } : args[0];
  };
  const either = joined('or', joined('and', comparison));

  if (source.length > MAX_EXPRESSION_LENGTH && !generated) fail('length', MAX_EXPRESSION_LENGTH);
  advance();
  const expression = either();
  return token ? fail('end') : expression;
}

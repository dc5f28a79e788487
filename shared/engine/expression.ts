import { MAX_DEPTH, MAX_DIGITS, MAX_EXPRESSION_LENGTH } from './limits.ts';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | '/';
export type Call = 'max' | 'min' | 'ceil' | 'floor' | 'if';
export type Reading = 'fd' | 'cfd' | 'dfd';

/** A literal or a step. `text` is the number as written, the text without its quotes, or the step's code in lower case. */
export interface Leaf {
  op: 'number' | 'text' | 'area' | Reading;
  text: string;
  /** The offset in the source, from 0. */
  at: number;
  args?: undefined;
}

/** `in` has the tested value first; `and` and `or` have two or more arguments; `-x` is `0 - x`. */
export interface Operation {
  op: Comparison | Arithmetic | Call | 'in' | 'not' | 'and' | 'or';
  args: [Expression, ...Expression[]];
  at: number;
}

export type Expression = Leaf | Operation;

export type SyntaxFault = 'value' | 'end' | '(' | ')' | 'arguments' | 'digits' | 'depth' | 'length';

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
  /\s*(([cd]?fd)\s*\(([^()]*)\)|(pantseroppervlak|doek\s+oppervlakte)\b|(\d*\.\d+|\d+)|('[^']*'|"[^"]*")|\w+|[<>=!]=|[\s\S]|$)/iy;

/** Throws an `ExpressionError`. Types and step codes are checked apart, in check-expression.ts. */
export function parseExpression(source: string): Expression {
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
  const deeper = (parse: () => Expression): Expression => {
    if (++depth > MAX_DEPTH) fail('depth');
    const inner = parse();
    depth--;
    return inner;
  };
  const list = (): Operation['args'] => {
    if (!take('(')) fail('(');
    const items: Operation['args'] = [deeper(either)];
    while (take(',')) items.push(deeper(either));
    if (!take(')')) fail(')');
    return items;
  };

  const value = (): Expression => {
    const [, , reading, code = '', area, digits, quoted] = match;
    const start = at;
    const word = token;
    const leaf = (op: string, text: string): Expression => {
      advance();
      return { op, text, at: start } as Leaf;
    };
    if (reading) return leaf(reading.toLowerCase(), code.replace(/['"]/g, '').trim().toLowerCase());
    if (area) return leaf('area', area);
    if (quoted) return leaf('text', quoted.slice(1, -1));
    if (digits) return digits.replace('.', '').length > MAX_DIGITS ? fail('digits') : leaf('number', digits);
    if (take('-')) return { op: '-', at: start, args: [{ op: 'number', text: '0', at: start }, deeper(value)] };
    if (take('(')) {
      const inner = deeper(either);
      return take(')') ? inner : fail(')');
    }
    if (!/^(max|min|ceil|floor|if)$/.test(word)) fail('value');
    advance();
    const args = list();
    if (word[0] !== 'm' && args.length !== (word === 'if' ? 3 : 1)) fail('arguments', start);
    return { op: word as Call, at: start, args };
  };

  const chain = (first: Arithmetic, second: Arithmetic, operand: () => Expression) => (): Expression => {
    const outer = depth;
    let left = operand();
    while (token === first || token === second) {
      const link = { op: token as Arithmetic, at };
      if (++depth > MAX_DEPTH) fail('depth');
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

  if (source.length > MAX_EXPRESSION_LENGTH) fail('length', MAX_EXPRESSION_LENGTH);
  advance();
  const expression = either();
  return token ? fail('end') : expression;
}

/** What an `area` leaf stands for. A step that the product lacks reads as one that does not apply. */
export const AREA = /* @__PURE__ */ parseExpression(
  "dfd(breedte)*if(cfd(hoogte)=='NVT',dfd(uitval),dfd(hoogte))/1000000",
);

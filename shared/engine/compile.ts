import { AREA } from './area.ts';
import { type Key, lookupBounds } from './compile-lookup.ts';
import {
  all,
  among,
  any,
  atMost,
  type Box,
  type Condition,
  FALSE,
  meter,
  NVT,
  not,
  split,
  TRUE,
  UNKNOWN,
  undecided,
  type Variable,
} from './conditions.ts';
import { compares, holds, numberOf, type Reader } from './exact.ts';
import type { Comparison, Expression, Leaf, Operation } from './expression.ts';
import type { StepOption } from './product.ts';
import { type Bounds, EXACT_COST, FIRST, propose, put, range, whole } from './range.ts';

const ROUNDING: Record<string, (value: number) => number> = {
  ceil: Math.ceil,
  floor: Math.floor,
  round: (value) => Math.sign(value) * Math.round(Math.abs(value)),
};

function combine(op: string, left: Bounds, right: Bounds): Bounds {
  return (box) => {
    meter.left--;
    left(box);
    const { low: a, high: b } = range;
    right(box);
    const { low: c, high: d } = range;
    let low = op === '+' ? a + c : a - d;
    let high = op === '+' ? b + d : b - c;
    if (op === 'max') return put(Math.max(a, c), Math.max(b, d));
    if (op === 'min') return put(Math.min(a, c), Math.min(b, d));
    if (a >= 0 && c > 0 && (op === '*' || op === '/')) {
      low = op === '*' ? a * c : a / d;
      high = op === '*' ? b * d : b / c;
    } else if (op === '*') {
      low = Math.min(a * c, a * d, b * c, b * d);
      high = Math.max(a * c, a * d, b * c, b * d);
    } else if (op === '/') {
      if (c <= 0 && d >= 0) return c === d ? put(0, 0) : put(-Infinity, Infinity);
      low = Math.min(a / c, a / d, b / c, b / d);
      high = Math.max(a / c, a / d, b / c, b / d);
    }
    put(low, high, whole(low) && whole(high) && whole(a) && whole(b) && whole(c) && whole(d));
  };
}

export interface Compiler {
  condition(expression: Expression): Condition;
  /** Adds the steps that it reads to `steps`. */
  bounds(expression: Expression, steps: number[]): Bounds;
  /** Reads the lowest corner of a box. */
  reader(box: Box): Reader;
}

/** Compiles bound expressions to closures that judge a whole box of products at once. */
export function createCompiler(byCode: Map<string, Variable>): Compiler {
  // Texts are compared as numbers: digits are their own, so that `cfd` of a number step needs no table.
  const ids = new Map([['NVT', NVT]]);
  const idOf = (text = 'NVT'): number => {
    if (!ids.has(text)) ids.set(text, /^(0|[1-9]\d{0,6})$/.test(text) ? Number(text) : NVT - ids.size);
    return ids.get(text) as number;
  };
  const variableOf = (node: Expression): Variable | undefined =>
    !node.args && node.op.endsWith('fd') ? byCode.get(node.text) : undefined;
  const literal = (node: Expression): node is Leaf => node.op === 'number' || node.op === 'text';
  const read = ({ op }: Expression, text?: string): number =>
    op === 'dfd' || op === 'number' ? numberOf(text) : idOf(text);

  const reader =
    ({ low }: Box): Reader =>
    (code) => {
      const variable = byCode.get(code);
      const value = low[variable?.index ?? NVT] ?? NVT;
      return value < 0 ? undefined : (variable?.options?.[value]?.code ?? value);
    };

  function bounds(node: Expression, steps: number[]): Bounds {
    if (node.op === 'area') return bounds(AREA, steps);
    if (!node.args) {
      const variable = variableOf(node);
      if (!variable) {
        const value = read(node, literal(node) ? node.text : undefined);
        const exact = whole(value);
        return () => put(value, value, exact);
      }
      const { index, options } = variable;
      const least = node.op === 'cfd' ? NVT : 0;
      const values = options && [undefined, ...options].map((option) => read(node, option?.code));
      const exact = values?.every(whole);
      steps.push(index);
      return (box) => {
        const from = box.low[index] as number;
        const to = box.high[index] as number;
        let low = Math.max(least, from);
        let high = Math.max(least, to);
        if (values) {
          meter.left -= (to - from) >> 3;
          low = high = values[from + 1] as number;
          for (let at = from + 2; at <= to + 1; at++) {
            low = Math.min(low, values[at] as number);
            high = Math.max(high, values[at] as number);
          }
        }
        if (low < high) propose(values ? FIRST : to - from, index, (from + to) >> 1);
        put(low, high, exact);
      };
    }
    const { op, args, table } = node;
    if (table) {
      const keys = args.map((arg): Key => [arg, bounds(arg, steps), variableOf(arg)]);
      return lookupBounds(table, keys, idOf, reader);
    }
    if (op === 'if') {
      const choice = condition(args[0]);
      const [yes, no] = args.slice(1).map((arg) => bounds(arg, steps)) as [Bounds, Bounds];
      steps.push(...choice.steps);
      return (box) => {
        const { urgency, step, cut, lacking } = range;
        const truth = choice.test(box);
        // The test may have used `range` for a comparison of its own.
        range.urgency = 0;
        range.lacking = truth === UNKNOWN ? FALSE : lacking;
        propose(urgency, step, cut);
        if (truth !== UNKNOWN) return (truth ? yes : no)(box);
        propose(FIRST, split.step, split.cut);
        yes(box);
        const { low, high, lacking: first } = range;
        range.lacking = FALSE;
        no(box);
        range.lacking = Math.max(lacking, first === range.lacking ? first : UNKNOWN);
        put(Math.min(low, range.low), Math.max(high, range.high));
      };
    }
    const inner = args.map((arg) => bounds(arg, steps)).reduce((left, right) => combine(op, left, right));
    const round = ROUNDING[op];
    if (!round) return inner;
    return (box) => {
      inner(box);
      put(round(range.low), round(range.high));
    };
  }

  function comparison(node: Operation): Condition {
    const op = node.op as Comparison | 'in';
    const [left, ...others] = node.args;
    const right = others[0] as Expression;
    const variable = variableOf(left);
    if (variable?.options && others.every(literal)) {
      const values = others.map((other) => read(other, other.text));
      return among(variable, (option?: StepOption) => {
        const own = read(left, option?.code);
        return values.some((value) => compares(op, own - value));
      });
    }
    if (op === 'in') return any(...others.map((other) => comparison({ ...node, op: '==', args: [left, other] })));
    // The other three are these negated, as long as both sides have a value.
    const negated = op === '!=' || op[0] === '>';
    const equality = op === '==' || op === '!=';
    const strict = op === '<' || op === '>=';
    const facing = (plain: Condition): Condition => (negated ? not(plain) : plain);
    if (variable && right.op === 'number' && !equality) {
      const limit = Number(right.text);
      const cut = strict ? Math.ceil(limit) - 1 : Math.floor(limit);
      return facing(cut < 0 ? any() : atMost(variable.index, cut));
    }
    // Every area asks this of the height.
    if (variable && right.op === 'text' && right.text === 'NVT') return facing(atMost(variable.index, NVT));
    const steps: number[] = [];
    const first = bounds(left, steps);
    const second = bounds(right, steps);
    return {
      steps,
      test(box) {
        const before = meter.left--;
        range.urgency = range.lacking = 0;
        first(box);
        const { low: a, high: b } = range;
        second(box);
        const { low: c, high: d, lacking } = range;
        let truth = UNKNOWN;
        if (b < c) truth = equality ? FALSE : TRUE;
        else if (a > d || (strict && a === d)) truth = FALSE;
        else if (b === c && !strict && (!equality || a === d)) truth = TRUE;
        if (negated) truth = TRUE - truth;
        truth = Math.min(truth, TRUE - lacking);
        if (truth !== UNKNOWN) return truth;
        if (range.urgency) return undecided(range.step, range.cut);
        // Nothing is left to split, and floats are too close to call.
        meter.left -= (before - meter.left) * EXACT_COST;
        return holds(node, reader(box)) ? TRUE : FALSE;
      },
    };
  }

  function condition(expression: Expression): Condition {
    const node = expression as Operation;
    if (node.op === 'not') return not(condition(node.args[0]));
    if (node.op === 'and') return all(...node.args.map(condition));
    return node.op === 'or' ? any(...node.args.map(condition)) : comparison(node);
  }

  return { condition, bounds, reader };
}

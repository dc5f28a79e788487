import { CAUSES, type Cause, HINTS, SYNTAX, type ValueType } from './causes.ts';
import { NUMERIC, numberOf } from './exact.ts';
import { type Expression, ExpressionError, type Leaf, parseExpression } from './expression.ts';
import { optionsOf, type ProductRules, type Step } from './product.ts';

export interface ExpressionFault {
  /** The character in the expression, from 1. */
  position: number;
  cause: Cause;
}

type Steps = Pick<ProductRules, 'features' | 'option_lists'>;

class Fault extends Error {
  constructor(
    readonly node: Expression,
    readonly why: Cause,
  ) {
    super(why.en);
  }
}

function checkTree(product: Steps, root: Expression, wanted: ValueType, before: number): void {
  const { features } = product;
  const indexOf = (code: string): number => features.findIndex((step) => step.code.toLowerCase() === code);
  const stepOf = (node: Expression, code: string): Step => {
    const index = indexOf(code);
    const step = features[index];
    if (!step) throw new Fault(node, CAUSES.unknownStep(code));
    if (index >= before) throw new Fault(node, CAUSES.laterStep(step.code));
    if (step.text) throw new Fault(node, CAUSES.textStep(step.code));
    return step;
  };
  const codesOf = (step: Step): string[] => optionsOf(product, step).map((option) => option.code);
  const expect = (node: Expression, type: ValueType): void => {
    const found = typeOf(node);
    if (found !== type) throw new Fault(node, CAUSES.expected(type, found));
  };

  function leafType(node: Leaf): ValueType {
    if (node.op === 'number' || node.op === 'text') return node.op;
    if (node.op === 'area') {
      const sized = (code: string): void => void leafType({ ...node, op: 'dfd', text: code });
      const height = features[indexOf('hoogte')];
      const projection = indexOf('uitval') >= 0;
      sized('breedte');
      if (height || !projection) sized('hoogte');
      if (projection && (!height || height.filter || (height.type === '2' && !height.required))) sized('uitval');
      return 'number';
    }
    const step = stepOf(node, node.text);
    const choice = step.type === '2';
    if (node.op === 'dfd' && choice && !codesOf(step).some((code) => NUMERIC.test(code)))
      throw new Fault(node, CAUSES.notNumeric(step.code));
    return node.op === 'cfd' || (node.op === 'fd' && choice) ? 'text' : 'number';
  }

  /** A literal that a step is tested for must be one of its answers. */
  function checkCode(reading: Expression, literal: Expression): void {
    if (reading.args || literal.args || !reading.op.endsWith('fd')) return;
    const step = stepOf(reading, reading.text);
    const { op, text } = literal;
    const codes = codesOf(step);
    const known =
      op === 'text'
        ? text === 'NVT' || (step.type === '2' ? codes.includes(text) : /^\d+$/.test(text))
        : op !== 'number' || step.type === '1' || [0, ...codes.map(numberOf)].includes(Number(text));
    if (!known) throw new Fault(literal, CAUSES.unknownOption(step.code, text));
  }

  function typeOf(node: Expression): ValueType {
    if (!node.args) return leafType(node);
    const { op, args } = node;
    const [first, ...rest] = args;
    if (op === 'and' || op === 'or' || op === 'not') {
      for (const arg of args) expect(arg, 'condition');
      return 'condition';
    }
    if (op === 'if') {
      const [yes, no] = rest as [Expression, Expression];
      expect(first, 'condition');
      const type = typeOf(yes);
      if (type === 'condition') throw new Fault(yes, CAUSES.expected('number', type));
      expect(no, type);
      return type;
    }
    if (op === '==' || op === '!=' || op === 'in') {
      const type = typeOf(first);
      for (const other of rest) {
        const types = [type, typeOf(other)];
        if (types.includes('condition')) throw new Fault(node, CAUSES.expected('number', 'condition'));
        if (types[1] !== type) throw new Fault(other, CAUSES.textWithNumber);
        checkCode(first, other);
        checkCode(other, first);
      }
      return 'condition';
    }
    for (const arg of args) expect(arg, 'number');
    const [divisor] = rest;
    if (op === '/' && divisor?.op === 'number' && !Number(divisor.text)) throw new Fault(divisor, CAUSES.zeroDivisor);
    return /[<>]/.test(op) ? 'condition' : 'number';
  }

  expect(root, wanted);
}

/**
 * The first fault in one expression, or null; quick enough for every keystroke.
 * `before` is the index of the step that it belongs to. Without it, as in a rule or a price, it may name any step.
 */
export function checkExpression(
  product: Steps,
  source: string,
  type: 'condition' | 'number',
  before = product.features.length,
): ExpressionFault | null {
  try {
    checkTree(product, parseExpression(source), type, before);
    return null;
  } catch (error) {
    if (error instanceof Fault) return { position: error.node.at + 1, cause: error.why };
    if (!(error instanceof ExpressionError)) throw error;
    const { fault, at } = error;
    const hint = /^(value|end|\))$/.test(fault) && HINTS.find(([slip]) => slip.test(source.slice(at)));
    return { position: at + 1, cause: hint ? hint[1] : SYNTAX[fault] };
  }
}

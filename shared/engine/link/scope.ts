import type { Cause } from '../../text/cause.ts';
import { CAUSES, syntaxCause, type ValueType } from '../causes.ts';
import { NUMERIC, numberOf } from '../exact.ts';
import { type Expression, ExpressionError, type Leaf, type Operation, parseExpression } from '../expression.ts';
import { optionsPath, type Path } from '../findings.ts';
import { MAX_TERMS, MAX_VALUE_DEPTH } from '../limits.ts';
import { optionsOf, type ProductRules, type Step, type StepOption } from '../product.ts';
import { RAL_STEP, takesRal } from '../ral.ts';
import { CELLS, DOUBTS, LOOKUP, NAMES } from './causes.ts';
import { sheetName, type Table } from './cells.ts';
import { type Doubt, doubtsIn } from './doubts.ts';
import { linkProperty } from './link-property.ts';
import { type Domain, type Found, LookupFault, linkTable } from './link-table.ts';
import { byText, cellsOf } from './pack.ts';

/** A product as it is written, with the catalogue's tables and the lists that it names. */
export interface Written extends Pick<ProductRules, 'features' | 'option_lists' | 'values'> {
  tables?: Record<string, Table>;
  /** Per name in `option_lists` that the catalogue supplied: its name there. */
  shared?: Record<string, string>;
}

/** What an expression may name where it stands. */
export interface Place {
  /** The index of the step that it belongs to. Without it, it may name any step. */
  before?: number;
  ral?: boolean;
  /** It is the price of these options, so the step's other options need not have what it reads. */
  owner?: { step: Step; options: StepOption[] };
  /** It also serves these products, so it may test for their option codes. */
  kin?: Written[];
  /** No step or value can be named, for this cause. */
  stepless?: (name: string) => Cause;
  /** Which of `sum`, `subtotal` and `delivered` it may use. A sum's argument is left as it is. */
  names?: string[];
}

export class LinkFault extends Error {
  constructor(
    /** The character in the expression, from 1. */
    readonly position: number,
    readonly why: Cause,
    /** The cells that are the cause. */
    readonly cells: [Path, Cause][] = [],
    /** It only repeats the fault of a value. */
    readonly echo = false,
  ) {
    super(why.en);
  }
}

/** A tree that needs nothing but answers. The root of a value that was written out has its code as `named`. */
export type Linked = Expression & { named?: string };

/** `value` is a number or a text. */
export type Wanted = ValueType | 'value';

export interface Scope {
  product: Written;
  /** Throws a `LinkFault`. `doubts` gets the warnings. */
  link(source: string | Expression, wanted: Wanted, place?: Place, doubts?: Doubt[]): Linked;
}

interface Typed extends Pick<Found, 'odd'> {
  node: Linked;
  type: ValueType;
  /** The texts that it can be; absent when it reads a number step as text. */
  texts?: string[];
  /** A text from a sheet, whose letter case does not count. */
  loose?: boolean;
  /** Levels and nodes, with its values written out. */
  depth?: number;
  size?: number;
}

/** The last step that an expression names, and whether it reads a RAL number. */
interface Reach {
  last: number;
  ral: boolean;
}

const fault = (node: Expression, why: Cause): LinkFault => new LinkFault(node.at + 1, why);

export function parseWritten(source: string): Expression {
  try {
    return parseExpression(source);
  } catch (error) {
    throw error instanceof ExpressionError ? new LinkFault(error.at + 1, syntaxCause(source, error)) : error;
  }
}

function mismatch(at: Expression, why: Cause, ...operands: Typed[]): LinkFault {
  const [path, word = ''] = operands.find(({ odd }) => odd)?.odd ?? [];
  return path ? new LinkFault(at.at + 1, LOOKUP.because(why, word), [[path, CELLS.noNumber(word)]]) : fault(at, why);
}

/** Texts that differ only in letter case are compared in capitals, when a sheet supplies one of them. */
function caseless(operands: Typed[]): Linked[] {
  const texts = new Set(operands.flatMap(({ texts = [] }) => texts));
  const differ = new Set([...texts].map((text) => text.toUpperCase())).size < texts.size;
  return operands.map(({ node, texts }) => {
    if (!differ || !texts || !operands.some(({ loose }) => loose)) return node;
    if (node.op === 'text') return { op: 'text', at: node.at, text: node.text.toUpperCase() };
    return { op: 'lookup', at: node.at, args: [node], table: byText(texts, (text) => text.toUpperCase()) };
  });
}

/** Checks a product's expressions and binds their names. With `requests`, 'op aanvraag' is kept apart from no value. */
export function createScope(product: Written, requests = false): Scope {
  const { features, tables = {}, values = [] } = product;
  const indexes = new Map(features.map(({ code }, index) => [`${code}`.toLowerCase(), index] as const).reverse());
  const lookups = new Map<string, Found>();
  const linkedValues = new Map<string, (Typed & Reach) | 'busy' | 'faulty'>();
  const codesOf = (step: Step, of = product): string[] => optionsOf(of, step).map(({ code }) => code);

  function linker(place: Place, doubts: Doubt[], reach: Reach): (node: Expression, wanted: Wanted) => Typed {
    const { before = features.length, names = [] } = place;

    function stepOf(node: Expression, code: string): Step {
      if (place.stepless) throw fault(node, place.stepless(node.op === 'area' ? node.text : code));
      const index = indexes.get(code) ?? -1;
      const step = features[index];
      if (!step) throw fault(node, CAUSES.unknownStep(code));
      if (index >= before) throw fault(node, CAUSES.laterStep(step.code));
      if (step.text) throw fault(node, CAUSES.textStep(step.code));
      reach.last = Math.max(reach.last, index);
      return step;
    }

    function found(node: Expression, name: string, args: Linked[], find: () => Found): Typed {
      try {
        if (!lookups.has(name)) lookups.set(name, find());
      } catch (error) {
        throw error instanceof LookupFault ? new LinkFault(node.at + 1, error.why, error.cells) : error;
      }
      const { table, ...kind } = lookups.get(name) as Found;
      const texts = kind.type === 'text' ? [...new Set(cellsOf(table).filter((cell) => typeof cell === 'string'))] : [];
      const linked: Operation = { op: 'lookup', at: node.at, args: args as Operation['args'], table };
      return { ...kind, node: linked, texts: texts.length > 0 ? texts : ['NVT'], loose: true };
    }

    function property(node: Leaf): Typed {
      const [, code, name] = /^(.*?)\s*,\s*([^,]+)$/s.exec(node.text) ?? [];
      const step = code && stepOf(node, code);
      if (!step || !name || step.type !== '2') throw fault(node, LOOKUP.attrForm);
      const options = optionsOf(product, step);
      const needed = place.owner?.step === step ? place.owner.options : options;
      const list = optionsPath(product, features.indexOf(step));
      const key = JSON.stringify([node.text, needed !== options && needed.map((option) => option.code)]);
      const link = (): Found => linkProperty(step, options, list, name, needed, requests);
      return found(node, key, [{ op: 'cfd', text: code, at: node.at }], link);
    }

    function lookup(node: Operation, [column, ...keys]: Typed[]): Typed {
      const name = sheetName(tables, node.name);
      if (name === undefined) throw fault(node, LOOKUP.unknownTable(node.name ?? '', Object.keys(tables)));
      if (!column || keys.length === 0) throw fault(node, LOOKUP.noKeys);
      const domainOf = ({ type, texts, node: key }: Typed): Domain => {
        if (type === 'text' && !texts) throw fault(key, LOOKUP.numberAsText);
        return type === 'text' ? (texts as string[]) : null;
      };
      const domains = [domainOf(column), keys.map(domainOf)] as const;
      const args = [...keys, column].map((arg) => arg.node);
      const link = (): Found => linkTable(name, tables[name] as Table, ...domains, requests);
      return found(node, JSON.stringify([name, ...domains]), args, link);
    }

    function value(node: Leaf): Typed {
      if (place.stepless) throw fault(node, place.stepless(node.text));
      const named = values.find(({ code }) => `${code}`.toLowerCase() === node.text);
      if (!named)
        throw fault(
          node,
          NAMES.unknownValue(
            node.text,
            values.map(({ code }) => code),
          ),
        );
      const { code, formula } = named;
      if (linkedValues.get(code) === 'busy') throw fault(node, NAMES.circle(code));
      if (!linkedValues.has(code)) {
        if ([...linkedValues.values()].filter((state) => state === 'busy').length > 50)
          throw fault(node, NAMES.tooLarge);
        linkedValues.set(code, 'busy');
        try {
          const own = { last: -1, ral: false };
          linkedValues.set(code, { ...linker({ ral: true }, [], own)(parseWritten(`${formula}`), 'value'), ...own });
        } catch (error) {
          if (!(error instanceof LinkFault)) throw error;
          linkedValues.set(code, 'faulty');
          // Those two show only from outside, so each value on the way says it itself.
          if (error.why === NAMES.tooLarge || error.why.en.endsWith('needs itself')) {
            linkedValues.delete(code);
            throw fault(node, error.why);
          }
        }
      }
      const known = linkedValues.get(code);
      if (typeof known !== 'object') throw new LinkFault(node.at + 1, NAMES.faultyValue(code), [], true);
      const { last, ral, ...typed } = known;
      if (last >= before) throw fault(node, NAMES.laterValue(code, features[last]?.code ?? ''));
      if (ral && !place.ral) throw fault(node, NAMES.ralHere);
      Object.assign(reach, { last: Math.max(reach.last, last), ral: reach.ral || ral });
      return { ...typed, node: { ...typed.node, at: node.at, named: code } };
    }

    function leaf(node: Leaf): Typed {
      const { op, text } = node;
      if (op === 'number' || op === 'text') return { node, type: op, texts: [text] };
      if (op === 'attr') return property(node);
      if (op === 'val') return value(node);
      if (op === 'name') {
        if (!names.includes(text)) throw fault(node, NAMES.dealerName(text));
        return { node, type: text === 'delivered' ? 'condition' : 'number' };
      }
      if (op === 'area') {
        if (place.stepless) throw fault(node, place.stepless(text));
        const sized = (code: string): void => void leaf({ ...node, op: 'dfd', text: code });
        const height = features[indexes.get('hoogte') ?? -1];
        const projection = indexes.has('uitval');
        sized('breedte');
        if (height || !projection) sized('hoogte');
        if (projection && (!height || height.filter || (height.type === '2' && !height.required))) sized('uitval');
        return { node, type: 'number' };
      }
      const step = stepOf(node, text);
      const choice = step.type === '2';
      if (op === 'ral') {
        if (!place.ral) throw fault(node, NAMES.ralHere);
        if (!choice) throw fault(node, NAMES.noRal(step.code));
        if (!optionsOf(product, step).some(takesRal))
          doubts.push({ position: node.at + 1, cause: NAMES.noRal(step.code) });
        reach.ral = true;
        return { node: { ...node, op: 'dfd', text: text + RAL_STEP }, type: 'number' };
      }
      if (op === 'dfd' && choice && !codesOf(step).some((code) => NUMERIC.test(code))) {
        throw fault(node, CAUSES.notNumeric(step.code));
      }
      if (op === 'dfd' || (op === 'fd' && !choice)) return { node: { ...node, op: 'dfd' }, type: 'number' };
      return { node: { ...node, op: 'cfd' }, type: 'text', texts: choice ? ['NVT', ...codesOf(step)] : undefined };
    }

    /** A literal that a step is tested for must be one of its answers. */
    function checkCode(reading: Expression, { texts, node }: Typed, literal: Expression): void {
      if (literal.args) return;
      const { op, text } = literal;
      if (reading.args || !reading.op.endsWith('fd')) {
        const known = op !== 'text' || text === 'NVT' || !texts || (node.op === 'text' && !node.named);
        if (!known && !texts.some((own) => own.toUpperCase() === text.toUpperCase())) {
          doubts.push({ position: literal.at + 1, cause: DOUBTS.neverEqual(text) });
        }
        return;
      }
      const step = stepOf(reading, reading.text);
      const codes = (place.kin ?? [product]).flatMap((one) =>
        one.features.filter(({ code }) => `${code}`.toLowerCase() === reading.text).flatMap((own) => codesOf(own, one)),
      );
      const known =
        op === 'text'
          ? text === 'NVT' || (step.type === '2' ? codes.includes(text) : /^\d+$/.test(text))
          : op !== 'number' || step.type === '1' || [0, ...codes.map(numberOf)].includes(Number(text));
      if (!known) throw fault(literal, CAUSES.unknownOption(step.code, text));
    }

    function operation(node: Operation): [Typed, operands: Typed[]] {
      const { op, args } = node;
      const [first, second, third] = args as [Expression, Expression, Expression];
      const result = (
        type: ValueType,
        operands: Typed[],
        more?: Partial<Typed>,
        linked?: Linked[],
      ): [Typed, Typed[]] => [
        { ...more, type, node: { ...node, args: (linked ?? operands.map((one) => one.node)) as Operation['args'] } },
        operands,
      ];
      const each = (wanted: Wanted): Typed[] => args.map((arg) => expect(arg, wanted));
      if (op === 'and' || op === 'or' || op === 'not') return result('condition', each('condition'));
      if (op === 'sum') {
        if (!names.includes(op)) throw fault(node, NAMES.sumHere);
        return [{ node, type: 'number' }, []];
      }
      if (op === 'lookup') {
        const operands = each('value');
        return [lookup(node, operands), operands];
      }
      if (op === 'if') {
        const [test, yes] = [expect(first, 'condition'), expect(second, 'value')];
        const no = typed(third);
        if (no.type !== yes.type) throw mismatch(third, CAUSES.expected(yes.type, no.type), yes, no);
        const texts = yes.texts && no.texts && [...new Set([...yes.texts, ...no.texts])];
        return result(yes.type, [test, yes, no], { texts, loose: yes.loose || no.loose, odd: yes.odd ?? no.odd });
      }
      if (op === '==' || op === '!=' || op === 'in') {
        const operands = args.map(typed);
        const [left, ...others] = operands as [Typed];
        for (const [at, right] of (others as Typed[]).entries()) {
          const other = args[at + 1] as Expression;
          if ([left.type, right.type].includes('condition')) throw fault(node, CAUSES.expected('number', 'condition'));
          if (right.type !== left.type) throw mismatch(other, CAUSES.textWithNumber, left, right);
          checkCode(first, left, other);
          checkCode(other, right, first);
        }
        return result('condition', operands, {}, left.type === 'text' ? caseless(operands) : undefined);
      }
      const operands = each('number');
      if (op === '/' && second.op === 'number' && !Number(second.text)) throw fault(second, CAUSES.zeroDivisor);
      return result(/[<>]/.test(op) ? 'condition' : 'number', operands);
    }

    function typed(node: Expression): Typed {
      if (!node.args) return leaf(node);
      const [result, operands] = operation(node);
      const depth = 1 + operands.reduce((most, operand) => Math.max(most, operand.depth ?? 0), 0);
      const size = operands.reduce((sum, operand) => sum + (operand.size ?? 1), 1);
      if (depth > MAX_VALUE_DEPTH || size > MAX_TERMS) throw fault(node, NAMES.tooLarge);
      return { ...result, depth, size };
    }

    function expect(node: Expression, wanted: Wanted): Typed {
      const result = typed(node);
      const fits = wanted === 'value' ? result.type !== 'condition' : result.type === wanted;
      if (!fits) throw mismatch(node, CAUSES.expected(wanted === 'value' ? 'number' : wanted, result.type), result);
      return result;
    }
    return expect;
  }

  return {
    product,
    link(source, wanted, place = {}, doubts) {
      const tree = typeof source === 'string' ? parseWritten(source) : source;
      if (typeof source === 'string') doubts?.push(...doubtsIn(source, tree));
      return linker(place, doubts ?? [], { last: -1, ral: false })(tree, wanted).node;
    },
  };
}

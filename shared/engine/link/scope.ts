import { CAUSES } from '../causes.ts';
import { NUMERIC, numberOf } from '../exact.ts';
import type { Expression, Leaf, Operation } from '../expression.ts';
import { optionsPath } from '../findings.ts';
import { optionsOf, type Step } from '../product.ts';
import { RAL_STEP, takesRal } from '../ral.ts';
import { DOUBTS, LOOKUP, NAMES } from './causes.ts';
import { sheetName, type Table } from './cells.ts';
import { type Doubt, doubtsIn } from './doubts.ts';
import { linkProperty } from './link-property.ts';
import { type Domain, type Found, LookupFault, linkTable } from './link-table.ts';
import { linkTree } from './operations.ts';
import { cellsOf } from './pack.ts';
import {
  fault,
  type Linked,
  LinkFault,
  type Names,
  type Place,
  parseWritten,
  type Typed,
  type Wanted,
  type Written,
} from './typed.ts';

export { type Linked, LinkFault, type Place, type Wanted, type Written };

export interface Scope {
  product: Written;
  /** Throws a `LinkFault`. `doubts` gets the warnings. */
  link(source: string | Expression, wanted: Wanted, place?: Place, doubts?: Doubt[]): Linked;
}

/** The last step that an expression names, and whether it reads a RAL number. */
interface Reach {
  last: number;
  ral: boolean;
}

/** Keeps linking within the stack. */
const MAX_NESTED_VALUES = 50;

/** Checks a product's expressions and binds their names. With `requests`, 'op aanvraag' is kept apart from no value. */
export function createScope(product: Written, requests = false): Scope {
  const { features, tables = {}, values = [] } = product;
  const indexes = new Map(features.map(({ code }, index) => [`${code}`.toLowerCase(), index] as const).reverse());
  const lookups = new Map<string, Found>();
  const linkedValues = new Map<string, (Typed & Reach) | 'busy' | 'faulty'>();
  const codesOf = (step: Step, of = product): string[] => optionsOf(of, step).map(({ code }) => code);

  function namesAt(place: Place, doubts: Doubt[], reach: Reach): Names {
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
      const codes = values.map(({ code }) => code);
      if (!named) throw fault(node, NAMES.unknownValue(node.text, codes));
      const { code, formula } = named;
      if (linkedValues.get(code) === 'busy') throw fault(node, NAMES.circle(code));
      if (!linkedValues.has(code)) {
        if ([...linkedValues.values()].filter((state) => state === 'busy').length > MAX_NESTED_VALUES)
          throw fault(node, NAMES.tooLarge);
        linkedValues.set(code, 'busy');
        try {
          const own = { last: -1, ral: false };
          linkedValues.set(code, {
            ...linkTree(parseWritten(`${formula}`), 'value', namesAt({ ral: true }, [], own)),
            ...own,
          });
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
    function checkCode(reading: Expression, { texts, node, loose }: Typed, literal: Expression): void {
      if (literal.args) return;
      const { op, text } = literal;
      if (reading.args || !reading.op.endsWith('fd')) {
        const known = op !== 'text' || text === 'NVT' || !texts || (node.op === 'text' && !node.named);
        if (!known && !texts.some((own) => own === text || (loose && own.toUpperCase() === text.toUpperCase()))) {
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

    return { leaf, lookup, checkCode, sums: names.includes('sum') };
  }

  return {
    product,
    link(source, wanted, place = {}, doubts) {
      const tree = typeof source === 'string' ? parseWritten(source) : source;
      if (typeof source === 'string') doubts?.push(...doubtsIn(source, tree));
      return linkTree(tree, wanted, namesAt(place, doubts ?? [], { last: -1, ral: false })).node;
    },
  };
}

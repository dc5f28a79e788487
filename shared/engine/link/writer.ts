import { holds } from '../exact.ts';
import type { Expression, Operation } from '../expression.ts';
import type { Cell, Lookup } from '../lookup.ts';
import { type NamedValue, optionsOf, type PublicProduct, type Rule, type Step } from '../product.ts';
import { isRalCode, RAL_STEP, takesRal } from '../ral.ts';
import { and, asExpression, hasValue, literal, operation, reaches } from './logic.ts';
import { byText, createPack, project, type Sourced } from './pack.ts';
import { isComparison, print } from './print.ts';
import type { Linked, Written } from './scope.ts';

/** Writes linked trees as the expressions of a public product, and gathers what they need. */
export interface Writer {
  write(tree: Expression): string;
  /** Gives a step's RAL number a variable, though nothing that is written reads it. */
  readRal(tree: Expression): void;
  /** The columns and properties whose cells it has given away. */
  exposed: Set<string>;
  /** `rules` keep the RAL numbers real. */
  finish(): Required<Pick<PublicProduct, 'lookups' | 'values' | 'ral_steps' | 'rules'>>;
}

const isConstant = (node: Expression): boolean =>
  node.args ? !node.table && node.args.every(isConstant) : node.op === 'number' || node.op === 'text';

/** A cell that is only compared with constants goes out as the verdict, so that testing a price does not show it. */
function withVerdicts(node: Linked): Linked {
  if (!node.args) return node;
  const tested = isComparison(node) ? node.args.filter((arg) => !isConstant(arg)) : [];
  const [lookup] = tested;
  if (tested.length === 1 && lookup?.args && (lookup.table as Sourced | undefined)?.columns.length && lookup.table) {
    const passes = (cell: Cell): boolean => {
      const known: Operation = { ...lookup, args: [literal(0)], table: { axes: [[]], nodes: [cell ?? null] } };
      const args = node.args.map((arg) => (arg === lookup ? known : arg)) as Operation['args'];
      return holds({ ...node, args }, () => undefined);
    };
    if (!passes(null)) {
      const keys = lookup.args.map((key) => hasValue(key, false));
      return withVerdicts(asExpression(and([...keys, reaches(lookup.table, lookup.args, passes)])));
    }
  }
  return { ...node, args: node.args.map(withVerdicts) as Operation['args'] };
}

function columnsIn(node: Expression): string[] {
  return node.args ? [...((node.table as Sourced | undefined)?.columns ?? []), ...node.args.flatMap(columnsIn)] : [];
}

/** The columns and properties whose cells writing this would give away. */
export const exposedBy = (tree: Expression): string[] => columnsIn(withVerdicts(tree));

/** A lookup on a number that gives 1 for each RAL colour, and for none. */
function ralColours(): Lookup {
  const codes = Array.from({ length: 10_000 }, (_, code) => code).filter((code) => !code || isRalCode(`${code}`));
  const pack = createPack();
  const [no, yes] = [pack.leaf(0), pack.leaf(1)];
  return pack.finish(pack.branch(0, [...codes.flatMap(() => [no, yes]), no]), [codes]);
}

export function createWriter(product: Written): Writer {
  const lookups = new Map<string, number>();
  const numbers = new Map<Lookup, number>();
  const values = new Map<string, NamedValue>();
  const rals = new Set<string>();
  const exposed = new Set<string>();

  function numberOf(table: Lookup): number {
    if (!numbers.has(table)) {
      const { axes, nodes } = project(table, (cell) => cell ?? null);
      const json = JSON.stringify({ axes, nodes });
      if (!lookups.has(json)) lookups.set(json, lookups.size);
      numbers.set(table, lookups.get(json) as number);
    }
    return numbers.get(table) as number;
  }

  const text = (tree: Expression): string =>
    print(tree, (node: Linked) => {
      const { named, ...own } = node;
      if (named !== undefined) {
        if (!values.has(named)) values.set(named, { code: named, formula: text(own) });
        return `val(${named})`;
      }
      if (node.args) return node.table && `lookup(${numberOf(node.table)}, ${node.args.map(text).join(', ')})`;
      if (node.op !== 'dfd' || !node.text.endsWith(RAL_STEP)) return undefined;
      rals.add(node.text);
      return `ral(${node.text.slice(0, -1)})`;
    });

  function write(tree: Expression): string {
    const sent = withVerdicts(tree);
    for (const column of columnsIn(sent)) exposed.add(column);
    return text(sent);
  }

  function readRal(node: Expression): void {
    if (node.args) node.args.forEach(readRal);
    else if (node.op === 'dfd' && node.text.endsWith(RAL_STEP)) rals.add(node.text);
  }

  return {
    write,
    readRal,
    exposed,
    finish() {
      const picks = product.features.filter(({ code }) => rals.has(code.toLowerCase() + RAL_STEP));
      const ral_steps = picks.map((step): Step => {
        const options = optionsOf(product, step);
        const table = byText(['NVT', ...options.map(({ code }) => code)], (_, at) => at);
        const asks = (at: Cell): boolean => !!at && takesRal(options[Number(at) - 1] as (typeof options)[number]);
        const filter = reaches(table, [{ op: 'cfd', text: step.code.toLowerCase(), at: 0 }], asks);
        return {
          code: step.code + RAL_STEP,
          title: 'RAL',
          type: '1',
          min: 1000,
          max: 9999,
          filter: text(asExpression(filter)),
        };
      });
      const table = picks.length > 0 ? ralColours() : undefined;
      const rules = ral_steps.map(({ code }): Rule => {
        const real = { ...operation('lookup', { op: 'dfd', text: code.toLowerCase(), at: 0 }), table };
        return { require: text(operation('==', real, literal(1))) };
      });
      return {
        lookups: [...lookups.keys()].map((json) => JSON.parse(json)),
        values: [...values.values()],
        ral_steps,
        rules,
      };
    },
  };
}

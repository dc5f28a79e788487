import type { Parse } from './bind.ts';
import { type Compiler, createCompiler } from './compile.ts';
import {
  all,
  among,
  any,
  atMost,
  type Box,
  type Condition,
  FALSE,
  NVT,
  not,
  TRUE,
  undecided,
  type Variable,
} from './conditions.ts';
import type { Expression } from './expression.ts';
import { MAX_NUMBER } from './limits.ts';
import { type GridAxis, type GridMask, optionsOf, type PublicProduct, type StepOption } from './product.ts';
import { range } from './range.ts';
import { TEXTS } from './texts.ts';

export interface Constraint extends Condition {
  /** The step whose filter or bound this is; absent for a rule or a grid. */
  owner?: Variable;
  reason?: string;
  /** Grows each time it ends a branch, so that the search turns to what is hard. */
  weight: number;
}

/** A product as small constraints over whole numbers. A point that meets them all is a makeable product. */
export interface Model {
  /** The steps, and after them the RAL numbers. */
  variables: Variable[];
  byCode: Map<string, Variable>;
  compiler: Compiler;
  parse: Parse;
  /** A condition by its source; without one, it always holds. */
  when(source?: string): Condition;
  /** Every step with all its values. */
  box: Box;
  /** Those of the steps, then the rules, then the grids. */
  constraints: Constraint[];
  /** Per step: the constraints that read it. */
  readers: Constraint[][];
  /** Per step: when it does not apply. */
  absent: Condition[];
}

const reading = (code: string): Expression => ({ op: 'dfd', text: code.toLowerCase(), at: 0 });

function hasCell({ rows, columns, cells }: GridMask, compiler: Compiler, byCode: Model['byCode']): Condition {
  const steps: number[] = [];
  const spanOf = ({ step, sizes }: GridAxis) => {
    const bounds = compiler.bounds(reading(step), steps);
    const isNumber = !byCode.get(step.toLowerCase())?.options;
    const cellOf = (size: number): number => {
      let cell = 0;
      while ((sizes[cell] as number) < size) cell++;
      return cell;
    };
    return (box: Box): [from: number, to: number, step: number, cut: number] => {
      range.urgency = 0;
      bounds(box);
      const from = cellOf(range.low);
      const to = range.urgency ? cellOf(range.high) : from;
      return [from, to, range.step, isNumber ? Math.floor(sizes[(from + to - 1) >> 1] ?? 0) : range.cut];
    };
  };
  const rowSpan = spanOf(rows);
  const columnSpan = columns && spanOf(columns);
  return {
    steps,
    test(box) {
      const [top, bottom, rowStep, rowCut] = rowSpan(box);
      const [left, right, columnStep, columnCut] = columnSpan?.(box) ?? [0, 0, 0, 0];
      const priced = cells[top]?.[left] === '1';
      for (let row = top; row <= bottom; row++) {
        const line = cells[row] ?? '';
        const other = `${line}0`.indexOf(priced ? '0' : '1', left);
        if ((other >= 0 && other <= right) || (priced && line[left] !== '1'))
          return bottom - top > right - left ? undecided(rowStep, rowCut) : undecided(columnStep, columnCut);
      }
      return priced ? TRUE : FALSE;
    },
  };
}

export function createModel(product: PublicProduct, parse: Parse): Model {
  const variables = [...product.features, ...(product.ral_steps ?? [])].map(
    (step, index): Variable => ({ index, step, options: step.type === '2' ? optionsOf(product, step) : undefined }),
  );
  const byCode = new Map(variables.map((variable) => [variable.step.code.toLowerCase(), variable]));
  const compiler = createCompiler(byCode);
  const box: Box = { low: [], high: [] };
  const constraints: Constraint[] = [];
  const readers = variables.map((): Constraint[] => []);

  const compiled = new Map<string, Condition>();
  const when = (source?: string): Condition => {
    if (!source) return all();
    if (!compiled.has(source)) compiled.set(source, compiler.condition(parse(source)));
    return compiled.get(source) as Condition;
  };
  const demand = ({ test, steps }: Condition, reason?: string, owner?: Variable): void => {
    const constraint = { test, steps: [...new Set(steps)], reason, owner, weight: 1 };
    constraints.push(constraint);
    for (const step of constraint.steps) readers[step]?.push(constraint);
  };

  const absent = variables.map((variable) => {
    const { index, step, options } = variable;
    const own = (...parts: Condition[]): void => demand(any(...parts), undefined, variable);
    const applies = when(step.filter);
    const skipped = atMost(index, NVT);
    let mayLackOptions = false;
    let top = options ? options.length - 1 : step.text ? 0 : (step.max ?? MAX_NUMBER);
    const allowed: Condition[] = [];

    if (options) {
      // Options that differ only in name share one constraint.
      const keyOf = ({ filter, filter_not, reason }: StepOption): string => [filter, filter_not, reason].join('\0');
      const groups = new Map<string, Set<StepOption | undefined>>();
      for (const option of options) {
        if (!option.filter && !option.filter_not) continue;
        const key = keyOf(option);
        groups.set(key, (groups.get(key) ?? new Set()).add(option));
      }
      mayLackOptions = !step.required && options.every((option) => option.filter || option.filter_not);
      for (const group of groups.values()) {
        const [{ filter, filter_not, reason }] = [...group] as [StepOption];
        const fits = filter_not ? all(when(filter), not(when(filter_not))) : when(filter);
        const other = among(variable, (option) => !group.has(option));
        allowed.push(fits);
        demand(any(other, fits), reason, variable);
        if (mayLackOptions) own(not(skipped), not(applies), not(fits));
      }
    } else if (!step.text) {
      const bound = (op: '<=' | '>=', formula: string): void =>
        own(skipped, compiler.condition({ op, at: 0, args: [reading(step.code), parse(formula)] }));
      if (step.min !== undefined) own(skipped, not(atMost(index, step.min - 1)));
      else if (step.min_formula) bound('>=', step.min_formula);
      if (step.max === undefined && step.max_formula) {
        bound('<=', step.max_formula);
        // Spares the search the numbers that the formula never reaches.
        compiler.bounds(parse(step.max_formula), [])(box);
        if (range.high < top) top = Math.max(0, Math.floor(range.high));
      }
    }
    if (step.filter) {
      own(skipped, applies);
      if (!mayLackOptions) own(not(skipped), not(applies));
    }
    box.low.push(step.filter || mayLackOptions ? NVT : 0);
    box.high.push(top);
    return mayLackOptions ? not(all(applies, any(...allowed))) : not(applies);
  });

  for (const rule of product.rules ?? []) demand(when(rule.require), rule.reason);
  for (const grid of product.grids) demand(any(not(when(grid.when)), hasCell(grid, compiler, byCode)), TEXTS.noCell);
  return { variables, byCode, compiler, parse, when, box, constraints, readers, absent };
}

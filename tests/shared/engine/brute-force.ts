import { amountOf, holds, numberOf, readersFor } from '../../../shared/engine/exact.ts';
import { type Expression, parseExpression } from '../../../shared/engine/expression.ts';
import { type Answer, type Answers, optionsOf, type PublicProduct, type Step } from '../../../shared/engine/product.ts';

// The definition of 'makeable', spelled out with fractions and without the solver.

const trees = new Map<string, Expression>();
const parsed = (source: string) => trees.get(source) ?? trees.set(source, parseExpression(source)).get(source);
const readerOf = (answers: Answers) => readersFor(Object.keys(answers).map((code) => ({ code })))(answers);
const met = (source: string | undefined, answers: Answers) => !source || holds(parsed(source), readerOf(answers));

/** The allowed answers, or null when the step does not apply. */
function allowed(product: PublicProduct, step: Step, answers: Answers): Answer[] | null {
  if (!met(step.filter, answers)) return null;
  if (step.type === '2') {
    const codes = optionsOf(product, step)
      .filter((option) => met(option.filter, answers) && !(option.filter_not && met(option.filter_not, answers)))
      .map((option) => option.code);
    return codes.length || step.required ? codes : null;
  }
  const bound = (fixed?: number, formula?: string) =>
    fixed !== undefined || !formula ? [BigInt(fixed ?? 0), 1n] : amountOf(parsed(formula), readerOf(answers));
  const [low, high] = [bound(step.min, step.min_formula), bound(step.max, step.max_formula)];
  const values = [];
  for (let value = 0n; value * high[1] <= high[0]; value++) if (value * low[1] >= low[0]) values.push(Number(value));
  return values;
}

function sellable({ rules = [], grids }: PublicProduct, answers: Answers) {
  const cell = (axis) => (axis ? axis.sizes.findIndex((size) => size >= numberOf(answers[axis.step])) : 0);
  return (
    rules.every((rule) => met(rule.require, answers)) &&
    grids.every((grid) => !met(grid.when, answers) || grid.cells[cell(grid.rows)]?.[cell(grid.columns)] === '1')
  );
}

export function everyProduct(product: PublicProduct): Answers[] {
  let found: Answers[] = [{}];
  for (const step of product.features)
    found = found.flatMap(
      (answers) => allowed(product, step, answers)?.map((value) => ({ ...answers, [step.code]: value })) ?? [answers],
    );
  return found.filter((answers) => sellable(product, answers));
}

import type { Answer, Answers, Step } from '../../../shared/engine/product.ts';
import { optionsIn, REQUEST, ratio, rounded, sign, valueIn } from './oracle.ts';

// The definition of 'makeable', spelled out without the solver, on a product as it is written.

/** The RAL numbers that a small product tells apart, and one that it does not. */
export const RALS = ['3005', '7016', '9010'];

export const met = (product, source: string | undefined, answers: Answers) =>
  !source || valueIn(product, answers, source);

export const answersTo = (product, step: Step): string[] =>
  optionsIn(product, step).flatMap(({ code, asks_ral }) => (asks_ral ? RALS.map((ral) => `${code}:${ral}`) : code));

/** The allowed answers, or null when the step does not apply. */
function allowed(product, step: Step, answers: Answers): Answer[] | null {
  if (!met(product, step.filter, answers)) return null;
  if (step.type === '2') {
    const options = optionsIn(product, step).filter(
      ({ filter, filter_not }) => met(product, filter, answers) && !(filter_not && met(product, filter_not, answers)),
    );
    return options.length || step.required ? answersTo(product, { ...step, options }) : null;
  }
  const bound = (fixed?: number, formula?: string) =>
    fixed !== undefined || !formula ? ratio(fixed ?? 0) : valueIn(product, answers, formula);
  const [low, high] = [bound(step.min, step.min_formula), bound(step.max, step.max_formula)];
  const values = [];
  for (let value = 0; low && high && sign(ratio(value), high) <= 0; value++)
    if (sign(ratio(value), low) >= 0) values.push(value);
  return values;
}

/** The cents of each price that applies, `REQUEST`, or null for one without a value. */
export function pricesOf(product, answers: Answers) {
  const chosen = product.features.flatMap((step) =>
    optionsIn(product, step).filter(({ code, price }) => price && code === `${answers[step.code]}`.split(':')[0]),
  );
  const rules = (product.price ?? []).filter(({ when }) => met(product, when, answers));
  return [...chosen.map(({ price }) => price), ...rules.map(({ amount }) => amount)].map((source) => {
    if (source === 'op aanvraag') return product.takes_requests ? REQUEST : null;
    const euros = valueIn(product, answers, source, product.takes_requests);
    return euros && euros !== REQUEST ? Number(rounded({ ...euros, top: euros.top * 100n }).top) : euros;
  });
}

function sellable(product, answers: Answers) {
  const { rules = [], grids = [] } = product;
  const cell = (axis) => (axis ? axis.sizes.findIndex((size) => size >= (Number(answers[axis.step]) || 0)) : 0);
  return (
    rules.every((rule) => met(product, rule.require, answers)) &&
    grids.every(
      (grid) => !met(product, grid.when, answers) || grid.cells[cell(grid.rows)]?.[cell(grid.columns)] === '1',
    ) &&
    !pricesOf(product, answers).includes(null)
  );
}

export function everyProduct(product): Answers[] {
  let found: Answers[] = [{}];
  for (const step of product.features)
    found = found.flatMap(
      (answers) => allowed(product, step, answers)?.map((value) => ({ ...answers, [step.code]: value })) ?? [answers],
    );
  return found.filter((answers) => sellable(product, answers));
}

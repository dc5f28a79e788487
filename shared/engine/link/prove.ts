import { FALSE } from '../conditions.ts';
import type { Constraint, Model } from '../model.ts';
import type { Answers } from '../product.ts';
import { RAL_STEP, takesRal } from '../ral.ts';
import { createSolver, type Outcome, type Solver } from '../solver.ts';
import { asExpression, type Logic } from './logic.ts';

/** The solver of the makeable products for which a condition holds; none when it plainly never does. */
export function solverWith(model: Model, logic: Logic): Solver | undefined {
  const { test, steps } = model.compiler.condition(asExpression(logic));
  if (test(model.box) === FALSE) return undefined;
  const added: Constraint = { test, steps: [...new Set(steps)], weight: 1 };
  const readers = model.readers.map((list, step) => (steps.includes(step) ? [...list, added] : list));
  return createSolver({ ...model, readers, constraints: [...model.constraints, added] });
}

/** A makeable product for which a condition holds, or the proof that there is none; neither when the budget ends first. */
export function findProduct(model: Model, logic: Logic): Outcome {
  return solverWith(model, logic)?.solve(model.box) ?? { conflict: [] };
}

/** A witness as the answers that make it. Free text is a dash. */
export function answersOf({ variables, byCode }: Model, witness: number[]): Answers {
  const answers: Answers = {};
  for (const { index, step, options } of variables) {
    const value = witness[index] as number;
    const option = options?.[value];
    if (value < 0 || step.code.endsWith(RAL_STEP)) continue;
    const ral = witness[byCode.get(step.code.toLowerCase() + RAL_STEP)?.index ?? -1] ?? 9010;
    answers[step.code] = option ? option.code + (takesRal(option) ? `:${ral}` : '') : step.text ? '-' : value;
  }
  return answers;
}

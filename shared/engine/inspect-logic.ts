import { CAUSES, type Cause } from './causes.ts';
import { all, atMost, type Condition, NVT, not } from './conditions.ts';
import { type Expression, parseExpression } from './expression.ts';
import { type Finding, optionsPath, type Path, type PlacedExpression } from './findings.ts';
import { type Constraint, createModel, type Model } from './model.ts';
import type { PublicProduct } from './product.ts';
import { createSolver, type Outcome, type Solver } from './solver.ts';

/** Walks through the steps, to meet hard spots that only show after some answers. */
const WALKS = 4;

const warning = (path: Path, cause: Cause): Finding => ({ severity: 'warning', path, cause });

/** Divisors that no `if` guards. */
function divisorsOf(node: Expression): Expression[] {
  if (!node.args || node.op === 'if') return [];
  const own = node.op === '/' ? node.args.slice(1).filter((arg) => arg.op !== 'number') : [];
  return [...own, ...node.args.flatMap(divisorsOf)];
}

/** Whether some makeable product meets a condition. */
function canHold(model: Model, { test, steps }: Condition): boolean {
  const added: Constraint = { test, steps, weight: 1 };
  const readers = model.readers.map((list, step) => (steps.includes(step) ? [...list, added] : list));
  return !!createSolver({ ...model, readers, constraints: [...model.constraints, added] }).solve(model.box).witness;
}

function* divisionWarnings(model: Model, expressions: PlacedExpression[]): Generator<Finding> {
  for (const { path, source, before } of expressions) {
    for (const divisor of source.includes('/') ? divisorsOf(parseExpression(source)) : []) {
      const zero = model.compiler.condition({ op: '==', at: 0, args: [divisor, { op: 'number', text: '0', at: 0 }] });
      if (canHold(model, before === undefined ? zero : all(zero, not(atMost(before, NVT)))))
        yield { ...warning(path, CAUSES.mayDivideByZero), position: divisor.at + 1 };
    }
  }
}

function walk(model: Model, solver: Solver, first: number[], seed: number): void {
  const low = model.box.low.slice();
  const high = model.box.high.slice();
  let witness = first;
  for (const { index, options } of model.variables) {
    const top = high[index] as number;
    const values = options ? [...options.keys()] : [0, 1, 2, 3, 4].map((part) => Math.floor((top * part) / 4));
    solver.refuel();
    const found = values.flatMap((value) => {
      low[index] = high[index] = value;
      const next = solver.solve({ low, high, witness }).witness;
      return next ? [next] : [];
    });
    if (solver.undecided) return;
    witness = found[(seed * 7 + index * (seed + 1)) % found.length] ?? witness;
    low[index] = high[index] = witness[index] as number;
  }
}

/** What only the solver can tell, of a product whose expressions are sound. */
export function inspectLogic(product: PublicProduct, expressions: PlacedExpression[]): Finding[] {
  const model = createModel(product);
  const solver = createSolver(model);
  const { witness, conflict } = solver.solve(model.box);
  if (conflict) {
    const core = solver.core(model.box, conflict);
    const rules = model.constraints.filter(({ owner }) => !owner).slice(0, product.rules?.length ?? 0);
    const rule = rules.findIndex((constraint) => core.includes(constraint));
    const owner = core.findLast((constraint) => constraint.owner)?.owner;
    const path = rule >= 0 ? ['rules', rule] : owner ? ['features', owner.index] : [];
    const reasons = core.flatMap((one) => one.reason ?? product.rules?.[rules.indexOf(one)]?.require ?? []);
    return [{ severity: 'error', path, cause: CAUSES.unmakeable([...new Set(reasons)].slice(0, 5)) }];
  }
  if (!witness) return [warning([], CAUSES.budget)];

  const findings: Finding[] = [];
  for (const { index, step, options = [] } of model.variables) {
    const ask = (from: number, to: number): Outcome => solver.solve({ ...model.box, witness }, index, from, to);
    // Once the budget has been met, a fresh one for every step would make the check itself slow.
    if (!solver.undecided) solver.refuel();
    if (ask(0, model.box.high[index] as number).conflict) {
      findings.push(warning(['features', index], CAUSES.neverApplies(step.code)));
      continue;
    }
    for (const [value, { code }] of options.entries())
      if (ask(value, value).conflict)
        findings.push(warning([...optionsPath(step, index), value], CAUSES.neverChosen(step.code, code)));
  }
  for (let seed = 0; seed < WALKS && !solver.undecided; seed++) walk(model, solver, witness, seed);
  return [...findings, ...(solver.undecided ? [warning([], CAUSES.budget)] : divisionWarnings(model, expressions))];
}

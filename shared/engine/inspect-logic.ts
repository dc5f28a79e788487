import type { Cause } from '../text/cause.ts';
import { CAUSES } from './causes.ts';
import type { Expression } from './expression.ts';
import { type Finding, optionsPath, type Path } from './findings.ts';
import { and, asExpression, type Logic, literal, operation } from './link/logic.ts';
import { answersOf, findProduct } from './link/prove.ts';
import { type Priced, publish } from './link/publish.ts';
import type { Linked, Scope, Written } from './link/scope.ts';
import { createModel, type Model } from './model.ts';
import { parserFor } from './parser.ts';
import type { ProductRules } from './product.ts';
import { createSolver, type Outcome, type Solver } from './solver.ts';

export interface LinkedExpression {
  path: Path;
  tree: Linked;
  before?: number;
  guard?: string;
}

/** Something that holds for no makeable product, or else is a finding. */
export interface Claim extends Omit<Finding, 'cause'> {
  /** The first of these that some product meets is reported, with that product as `code=answer …`. */
  never: [Logic, (example: string) => Cause][];
}

/** Walks through the steps, to meet hard spots that only show after some answers. */
const WALKS = 4;

const warning = (path: Path, cause: Cause): Finding => ({ severity: 'warning', path, cause });

/** Divisors that no `if` guards. A value answers for its own. */
function divisorsOf(node: Linked): Expression[] {
  if (!node.args || node.op === 'if' || node.named) return [];
  const own = node.op === '/' ? node.args.slice(1).filter((arg) => arg.op !== 'number') : [];
  return [...own, ...node.args.flatMap(divisorsOf)];
}

function* divisionWarnings(model: Model, scope: Scope, expressions: LinkedExpression[]): Generator<Finding> {
  for (const { path, tree, before, guard } of expressions) {
    for (const divisor of divisorsOf(tree)) {
      const step = scope.product.features[before ?? -1]?.code.toLowerCase();
      const applies = !step || operation('!=', { op: 'cfd', text: step, at: 0 }, { op: 'text', text: 'NVT', at: 0 });
      const guarded = !guard || scope.link(guard, 'condition', { ral: true });
      if (findProduct(model, and([operation('==', divisor, literal(0)), applies, guarded])).witness)
        yield { ...warning(path, CAUSES.mayDivideByZero), position: divisor.at + 1 };
    }
  }
}

function disprove(model: Model, { never, ...finding }: Claim): Finding[] {
  let proven = true;
  for (const [logic, cause] of never) {
    const { witness, conflict } = findProduct(model, logic);
    const example = witness && Object.entries(answersOf(model, witness)).map((entry) => entry.join('='));
    if (example) return [{ ...finding, cause: cause(example.join(' ')) }];
    proven &&= !!conflict;
  }
  return proven ? [] : [warning(finding.path, CAUSES.unproven)];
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
export function inspectLogic(
  product: ProductRules & Written,
  scope: Scope,
  priced: Priced,
  expressions: LinkedExpression[],
  claims: Claim[],
): Finding[] {
  const proofs = [
    ...expressions.map(({ tree }) => tree),
    ...claims.flatMap(({ never }) => never.map(([logic]) => asExpression(logic))),
  ];
  const published = publish(product, priced, proofs);
  const model = createModel(published.product, parserFor(published.product));
  const solver = createSolver(model);
  const { witness, conflict } = solver.solve(model.box);
  if (conflict) {
    const core = solver.core(model.box, conflict);
    const rules = model.constraints.filter(({ owner }) => !owner);
    const paths = [...(product.rules ?? []).map((_, at) => ['rules', at]), ...published.paths];
    const rule = paths[rules.findIndex((constraint) => core.includes(constraint))];
    const owner = core.findLast((constraint) => constraint.owner)?.owner;
    const path = rule ?? (owner ? ['features', owner.index] : []);
    const reasons = core.flatMap((one) => one.reason ?? product.rules?.[rules.indexOf(one)]?.require ?? []);
    return [{ severity: 'error', path, cause: CAUSES.unmakeable([...new Set(reasons)].slice(0, 5)) }];
  }
  if (!witness) return [warning([], CAUSES.budget)];

  const findings: Finding[] = [];
  for (const { index, step, options = [] } of model.variables.slice(0, product.features.length)) {
    const ask = (from: number, to: number): Outcome => solver.solve({ ...model.box, witness }, index, from, to);
    // Once the budget has been met, a fresh one for every step would make the check itself slow.
    if (!solver.undecided) solver.refuel();
    if (ask(0, model.box.high[index] as number).conflict) {
      findings.push(warning(['features', index], CAUSES.neverApplies(step.code)));
      continue;
    }
    for (const [value, { code }] of options.entries())
      if (ask(value, value).conflict)
        findings.push(warning([...optionsPath(product, index), value], CAUSES.neverChosen(step.code, code)));
  }
  for (let seed = 0; seed < WALKS && !solver.undecided; seed++) walk(model, solver, witness, seed);
  findings.push(...(solver.undecided ? [warning([], CAUSES.budget)] : divisionWarnings(model, scope, expressions)));
  return [...findings, ...claims.flatMap((claim) => disprove(model, claim))];
}

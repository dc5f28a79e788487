import type { Cause } from '../text/cause.ts';
import { CAUSES } from './causes.ts';
import { type Finding, optionsPath, type Path } from './findings.ts';
import { type Claim, inspectLogic, type LinkedExpression } from './inspect-logic.ts';
import { MAX_NUMBER, MAX_OPTIONS, MAX_RULES, MAX_STEP_OPTIONS, MAX_STEPS } from './limits.ts';
import type { Doubt } from './link/doubts.ts';
import type { Priced } from './link/publish.ts';
import {
  createScope,
  type Linked,
  LinkFault,
  type Place,
  type Scope,
  type Wanted,
  type Written,
} from './link/scope.ts';
import { type GridMask, optionsOf, type ProductRules, type Step } from './product.ts';
import { splitRal } from './ral.ts';

type Inspected = ProductRules & Written & { grids?: GridMask[] };

/** An expression with its place in the product. */
export interface PlacedExpression extends Place {
  path: Path;
  source: string;
  type: Wanted;
  /** It is worked out only when this holds. */
  guard?: string;
}

/** What lies outside the engine's view: prices and materials. */
export interface Beyond {
  expressions: PlacedExpression[];
  /** These two are asked only when every expression is sound. */
  priced(): Priced;
  claims(): Claim[];
}

const error = (path: Path, cause: Cause): Finding => ({ severity: 'error', path, cause });

function* sizeFaults(product: Inspected): Generator<Finding> {
  const counts = product.features.map((step) => optionsOf(product, step).length);
  if (counts.length > MAX_STEPS) yield error(['features'], CAUSES.tooMany('steps', MAX_STEPS));
  if (counts.reduce((sum, count) => sum + count, 0) > MAX_OPTIONS)
    yield error(['features'], CAUSES.tooMany('options', MAX_OPTIONS));
  for (const [index, count] of counts.entries())
    if (count > MAX_STEP_OPTIONS)
      yield error(['features', index, 'options'], CAUSES.tooMany('options in one step', MAX_STEP_OPTIONS));
  if ((product.rules?.length ?? 0) > MAX_RULES) yield error(['rules'], CAUSES.tooMany('rules', MAX_RULES));
}

function* numberFaults(step: Step, path: Path): Generator<Finding> {
  for (const key of ['min', 'max'] as const) {
    const bound = step[key];
    if (bound === undefined) continue;
    if (!Number.isInteger(bound) || bound < 0 || bound > MAX_NUMBER) yield error([...path, key], CAUSES.badBound);
    if (step[`${key}_formula`])
      yield { severity: 'warning', path: [...path, `${key}_formula`], cause: CAUSES.unusedFormula };
  }
  if ((step.min ?? 0) > (step.max ?? MAX_NUMBER)) yield error([...path, 'min'], CAUSES.minAboveMax);
}

function* choiceFaults(product: Inspected, step: Step, index: number): Generator<Finding> {
  const path = ['features', index];
  if (typeof step.options === 'string' && !Object.hasOwn(product.option_lists ?? {}, step.options))
    return yield error([...path, 'options'], CAUSES.unknownList(step.options));
  const codes = new Set<string>();
  for (const [at, { code }] of optionsOf(product, step).entries()) {
    const place = [...optionsPath(product, index), at, 'code'];
    if (codes.has(code)) yield error(place, CAUSES.twice(code));
    if (!code || splitRal(code)[1]) yield error(place, CAUSES.badOptionCode(code));
    codes.add(code);
  }
  if (!codes.size) yield error([...path, 'options'], CAUSES.noOptions);
  if (step.default && step.default !== 'first' && !codes.has(step.default))
    yield error([...path, 'default'], CAUSES.unknownOption(step.code, step.default));
}

function* stepFaults(product: Inspected): Generator<Finding> {
  const codes = new Set<string>();
  for (const [index, step] of product.features.entries()) {
    const path = ['features', index];
    const { code } = step;
    if (codes.has(code.toLowerCase())) yield error([...path, 'code'], CAUSES.twice(code));
    // Answers are plain objects, so a code cannot be a name that every object has.
    if (!code || code !== code.trim() || /[()'"]/.test(code) || code in {})
      yield error([...path, 'code'], CAUSES.badStepCode(code));
    codes.add(code.toLowerCase());
    yield* step.type === '2' ? choiceFaults(product, step, index) : numberFaults(step, path);
  }
}

function* valueFaults({ values = [] }: Inspected): Generator<Finding> {
  const codes = new Set<string>();
  for (const [index, { code }] of values.entries()) {
    if (codes.has(code.toLowerCase())) yield error(['values', index, 'code'], CAUSES.twice(code));
    if (/[()'"]/.test(code) || code in {}) yield error(['values', index, 'code'], CAUSES.badValueCode(code));
    codes.add(code.toLowerCase());
  }
}

function expressionsOf(product: Inspected): PlacedExpression[] {
  const found: PlacedExpression[] = [];
  const add = (path: Path, source: string | undefined, type: Wanted, place?: Place): void => {
    if (source !== undefined) found.push({ path, source, type, ...place });
  };
  for (const [before, step] of product.features.entries()) {
    add(['features', before, 'filter'], step.filter, 'condition', { before });
    for (const key of ['min_formula', 'max_formula', 'option_formula'] as const)
      add(['features', before, key], step[key], 'number', { before });
    for (const [at, option] of optionsOf(product, step).entries())
      for (const key of ['filter', 'filter_not'] as const)
        add([...optionsPath(product, before), at, key], option[key], 'condition', { before });
  }
  const { values = [], rules = [], advice = [] } = product;
  for (const [at, { formula }] of values.entries()) add(['values', at, 'formula'], formula, 'value', { ral: true });
  for (const [at, rule] of rules.entries()) add(['rules', at, 'require'], rule.require, 'condition');
  for (const [at, { when }] of advice.entries()) add(['advice', at, 'when'], when, 'condition', { ral: true });
  return found;
}

/** Links an expression, and notes its errors and doubts, with those of the cells that it reads. */
export function tryLink(
  scope: Scope,
  { path, source, type, ...place }: Omit<PlacedExpression, 'source'> & { source: Parameters<Scope['link']>[0] },
  findings: Finding[],
): Linked | undefined {
  const doubts: Doubt[] = [];
  try {
    const tree = scope.link(source, type, place, doubts);
    findings.push(...doubts.map((doubt): Finding => ({ severity: 'warning', path, ...doubt })));
    return tree;
  } catch (fault) {
    if (!(fault instanceof LinkFault)) throw fault;
    // A cell of the product's own that is at fault says it all.
    const own =
      fault.cells.length > 0 && fault.cells.every(([[area]]) => area === 'features' || area === 'option_lists');
    if (!fault.echo && !own) findings.push({ ...error(path, fault.why), position: fault.position });
    findings.push(...fault.cells.map(([cell, cause]) => error(cell, cause)));
    return undefined;
  }
}

/** Everything that is wrong with a product's steps and rules. Without errors, it can be published and run. */
export function inspectProduct(product: Inspected, beyond?: Beyond): Finding[] {
  const findings = [...sizeFaults(product)];
  if (findings.length) return findings;
  findings.push(...stepFaults(product), ...valueFaults(product));
  const scope = createScope(product);
  const linked = [...expressionsOf(product), ...(beyond?.expressions ?? [])].flatMap((placed): LinkedExpression[] => {
    const tree = tryLink(scope, placed, findings);
    return tree ? [{ ...placed, tree }] : [];
  });
  if (findings.every(({ severity }) => severity === 'warning')) {
    const priced = beyond?.priced() ?? { grids: product.grids ?? [] };
    findings.push(...inspectLogic(product, scope, priced, linked, beyond?.claims() ?? []));
  }
  return distinct(findings);
}

/** A shared list or a cell is met once for each place that reads it. */
export function distinct<T extends Finding>(findings: T[]): T[] {
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

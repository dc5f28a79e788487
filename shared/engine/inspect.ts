import { CAUSES, type Cause } from './causes.ts';
import { checkExpression } from './check-expression.ts';
import { type Finding, optionsPath, type Path, type PlacedExpression } from './findings.ts';
import { inspectLogic } from './inspect-logic.ts';
import { MAX_NUMBER, MAX_OPTIONS, MAX_RULES, MAX_STEP_OPTIONS, MAX_STEPS } from './limits.ts';
import { optionsOf, type PublicProduct, type Step } from './product.ts';
import { splitRal } from './ral.ts';

export type { Finding, PlacedExpression };

const error = (path: Path, cause: Cause): Finding => ({ severity: 'error', path, cause });

function* sizeFaults(product: PublicProduct): Generator<Finding> {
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

function* choiceFaults(product: PublicProduct, step: Step, index: number): Generator<Finding> {
  const path = ['features', index];
  if (typeof step.options === 'string' && !Object.hasOwn(product.option_lists ?? {}, step.options))
    return yield error([...path, 'options'], CAUSES.unknownList(step.options));
  const codes = new Set<string>();
  for (const [at, { code }] of optionsOf(product, step).entries()) {
    const place = [...optionsPath(step, index), at, 'code'];
    if (codes.has(code)) yield error(place, CAUSES.twice(code));
    if (!code || splitRal(code)[1]) yield error(place, CAUSES.badOptionCode(code));
    codes.add(code);
  }
  if (!codes.size) yield error([...path, 'options'], CAUSES.noOptions);
  if (step.default && step.default !== 'first' && !codes.has(step.default))
    yield error([...path, 'default'], CAUSES.unknownOption(step.code, step.default));
}

function* stepFaults(product: PublicProduct): Generator<Finding> {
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

function expressionsOf(product: PublicProduct): PlacedExpression[] {
  const found: PlacedExpression[] = [];
  const add = (path: Path, source: string | undefined, type: PlacedExpression['type'], before?: number): void => {
    if (source) found.push({ path, source, type, before });
  };
  for (const [index, step] of product.features.entries()) {
    add(['features', index, 'filter'], step.filter, 'condition', index);
    for (const key of ['min_formula', 'max_formula', 'option_formula'] as const)
      add(['features', index, key], step[key], 'number', index);
    for (const [at, option] of optionsOf(product, step).entries())
      for (const key of ['filter', 'filter_not'] as const)
        add([...optionsPath(step, index), at, key], option[key], 'condition', index);
  }
  for (const [at, rule] of (product.rules ?? []).entries())
    found.push({ path: ['rules', at, 'require'], source: rule.require, type: 'condition' });
  return found;
}

/** A grid's `when` is often among the extra expressions too, under the path that its author knows. */
function gridExpressions({ grids }: PublicProduct, extra: PlacedExpression[]): PlacedExpression[] {
  return grids.flatMap(({ when, rows, columns }, at) => {
    const axes = Object.entries({ rows, columns }).flatMap(([key, axis]): PlacedExpression[] =>
      axis ? [{ path: ['grids', at, key], source: `dfd(${axis.step})`, type: 'number' }] : [],
    );
    const told = !when || extra.some(({ source }) => source === when);
    return told ? axes : [...axes, { path: ['grids', at, 'when'], source: when, type: 'condition' }];
  });
}

/**
 * Everything that is wrong with a product's steps and rules. Without errors, `createEngine` can run it.
 * `extra` are expressions that the public product lacks, such as those of its price rules.
 */
export function inspectProduct(product: PublicProduct, extra: PlacedExpression[] = []): Finding[] {
  const findings = [...sizeFaults(product)];
  if (findings.length) return findings;
  findings.push(...stepFaults(product));
  const expressions = [...expressionsOf(product), ...extra, ...gridExpressions(product, extra)];
  for (const { path, source, type, before } of expressions) {
    const fault = checkExpression(product, source, type, before);
    if (fault) findings.push({ severity: 'error', path, ...fault });
  }
  if (findings.every(({ severity }) => severity === 'warning')) findings.push(...inspectLogic(product, expressions));
  // A shared list is met once for each step that uses it.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

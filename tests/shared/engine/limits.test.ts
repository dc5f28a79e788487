import { describe, expect, test } from 'vitest';
import { createEngine } from '../../../shared/engine/engine.ts';
import { inspectProduct } from '../../../shared/engine/inspect.ts';
import { MAX_NUMBER, MAX_RULES, MAX_STEP_OPTIONS, MAX_STEPS } from '../../../shared/engine/limits.ts';
import { hardProduct, largeProduct } from './large-products.ts';
import { choice, option, productOf, size } from './products.ts';
import { seeded } from './random.ts';
import { randomWalk } from './walk.ts';

const times = (count: number, make) => Array.from({ length: count }, (_, at) => make(at));
const choices = (steps: number, options: number) =>
  times(steps, (at) =>
    choice(
      `s${at}`,
      times(options, (code) => `O${code}`),
    ),
  );
const findings = (product) =>
  inspectProduct(product).map(({ severity, path, cause }) => `${severity} ${path.join('.')}: ${cause.en}`);

describe('inspection', () => {
  test.each([
    [MAX_STEPS, (count) => productOf(choices(count, 2)), 'error features: a product has at most 500 steps'],
    [
      MAX_STEP_OPTIONS,
      (count) => productOf(choices(1, count)),
      'error features.0.options: a product has at most 1000 options in one step',
    ],
    [100, (count) => productOf(choices(count, 100)), 'error features: a product has at most 10000 options'],
    [
      MAX_RULES,
      (count) => productOf(choices(1, 2), { rules: times(count, () => ({ require: '1 < 2' })) }),
      'error rules: a product has at most 2000 rules',
    ],
    [
      MAX_NUMBER,
      (max) => productOf([size('breedte', 0, max)]),
      'error features.0.max: a bound is a whole number from 0 to 999999',
    ],
  ])('accepts a size of %i and refuses one more', (limit, make, refusal) => {
    expect(findings(make(limit))).toEqual([]);
    expect(findings(make(limit + 1))).toEqual([refusal]);
  });

  test('warns of an option that can never be chosen, a step that never applies and a divisor that can be 0', () => {
    const steps = [
      size('breedte', 400, 3000),
      choice('kast', ['KLEIN', option('GROOT', 'fd(breedte) > 2500')]),
      choice('steun', ['MUUR'], { filter: "cfd(kast) == 'GROOT'" }),
    ];
    const rules = [{ require: 'fd(breedte) <= 2500' }, { require: '1 / (fd(breedte) - 400) < 2' }];
    expect(findings(productOf(steps, { rules }))).toEqual([
      "warning features.1.options.1: option 'GROOT' of 'kast' can never be chosen",
      "warning features.2: step 'steun' never applies",
      'warning rules.1.require: this divisor can be 0, and the quotient is then 0',
    ]);
  });

  test('names the rules that leave nothing to make', () => {
    const rules = ['> 0', '> 900', '< 800'].map((bound) => ({ require: `fd(breedte) ${bound}` }));
    expect(findings(productOf([size('breedte', 400, 3000)], { rules }))).toEqual([
      'error rules.1: this product cannot be made at all: fd(breedte) > 900; fd(breedte) < 800',
    ]);
  });
});

test('a product of 200 steps has no dead end', () => {
  const engine = createEngine(largeProduct(1));
  const { states, end } = randomWalk(engine, seeded(1));
  expect(states.flatMap(({ cleared }) => cleared)).toEqual([]);
  expect(engine.check(end.answers).ok).toBe(true);
});

describe('steps that must all differ', () => {
  test('are reported when there are nine with eight options', () => {
    expect(findings(hardProduct())).toEqual([expect.stringMatching(/met its budget|cannot be made at all/)]);
  });

  test.each([
    [9, 8],
    [11, 10],
  ])('never finish with %i steps of %i options, and never offer a refused option again', (steps, options) => {
    const engine = createEngine(hardProduct(steps, options));
    const tried = new Set<string>();
    for (let state = engine.resolve({}); ; ) {
      expect(state.finished).toBe(false);
      const offered = state.next.offer.options.find(({ enabled }) => enabled);
      if (!offered) break;
      const { code } = state.next.step;
      expect(tried).not.toContain(code + offered.option.code);
      tried.add(code + offered.option.code);
      state = engine.resolve({ ...state.chosen, [code]: offered.option.code });
    }
    const answers = Object.fromEntries(times(steps, (at) => [`s${at}`, `O${at % options}`]));
    expect(engine.check(answers).ok).toBe(false);
  });

  test.each(['1 > 2 OR ', '0.1 + 0.2 < 0.3 OR '])(
    'meet the budget too when each rule starts with 500 times %j',
    (filler) => {
      const product = hardProduct();
      const rules = product.rules.map(({ require }) => ({ require: filler.repeat(500) + require }));
      expect(findings({ ...product, rules })).toEqual([expect.stringContaining('met its budget')]);
    },
  );

  test('can be finished when there are options enough', () => {
    const { end } = randomWalk(createEngine(hardProduct(9, 9)), seeded(1));
    expect(new Set(Object.values(end.answers)).size).toBe(9);
  });
});

test('arithmetic that is too hard to look through still gets an exact verdict', () => {
  const rules = [{ require: 'fd(a) * fd(a) - 2 * fd(b) * fd(b) == 1' }];
  const engine = createEngine(productOf([size('a', 1000), size('b', 1000)], { rules }));
  expect(engine.resolve({}).next.offer).toSatisfy(({ min, max }) => min <= 3363 && max >= 665_857);
  expect(engine.check({ a: 665_857, b: 470_832 }).ok).toBe(true);
  expect(engine.check({ a: 665_857, b: 470_833 }).ok).toBe(false);
});

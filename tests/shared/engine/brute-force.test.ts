import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { createEngine } from '../../../shared/engine/engine.ts';
import { inspectProduct } from '../../../shared/engine/inspect.ts';
import { type Answers, optionsOf } from '../../../shared/engine/product.ts';
import { everyProduct } from './brute-force.ts';
import { seeded } from './random.ts';
import { smallProduct } from './small-products.ts';

const SEEDS = Number(process.env.ENGINE_SEEDS ?? 500);
const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function forEachProduct(body) {
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = seeded(seed);
    const product = smallProduct(random);
    try {
      body(product, everyProduct(product), random);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${JSON.stringify(product)}`, { cause });
    }
  }
}

const valuesOf = (product, step) => (step.type === '1' ? NUMBERS : optionsOf(product, step).map(({ code }) => code));

test('offers exactly what can be finished, with exact ranges and nearest sizes', () => {
  let finished = 0;
  forEachProduct((product, products, random) => {
    const engine = createEngine(product);
    const visit = (chosen: Answers, left: Answers[]) => {
      const { next, answers, cleared, steps, finished: done } = engine.resolve(chosen);
      deepStrictEqual(cleared, []);
      for (const { step, status } of steps)
        if (status === 'automatic' || status === 'skipped')
          ok(left.every((one) => one[step.code] === answers[step.code]));
      if (!next) {
        deepStrictEqual(done ? [answers] : [], left);
        finished += left.length;
        return;
      }
      const { step, offer } = next;
      const values = valuesOf(product, step);
      const possible = values.filter((value) => left.some((one) => one[step.code] === value));
      ok(possible.length > 1 || step.enable_feature_visibility || !products.length);
      deepStrictEqual(engine.offer(chosen, step.code)?.kind, offer.kind);
      if (offer.kind === 'choice') {
        deepStrictEqual(
          offer.options.filter(({ enabled }) => enabled).map(({ option }) => option.code),
          possible,
        );
        ok(offer.options.every(({ enabled, reason }) => enabled || reason));
      } else if (possible.length) deepStrictEqual([offer.min, offer.max], [possible[0], possible.at(-1)]);
      for (const value of values) {
        const refusal = engine.refuse(chosen, step.code, value);
        strictEqual(!refusal, possible.includes(value));
        if (!refusal || step.type === '2' || !possible.length) continue;
        const around = [possible.findLast((other) => other < value), possible.find((other) => other > value)];
        deepStrictEqual(
          refusal.nearest,
          around.filter((other) => other !== undefined),
        );
      }
      for (const value of possible.filter(() => left.length < 30 || random.chance(0.4)))
        visit(
          { ...chosen, [step.code]: value },
          left.filter((one) => one[step.code] === value),
        );
    };
    visit({}, products);
  });
  expect(finished).toBeGreaterThan(SEEDS * 3);
});

test('check accepts the makeable products and nothing else; resolve keeps what still fits', () => {
  let refused = 0;
  forEachProduct((product, products, random) => {
    const engine = createEngine(product);
    for (let turn = 0; turn < 12 && products.length; turn++) {
      const start = random.pick(products);
      deepStrictEqual(engine.check(start), { ok: true, answers: start });
      deepStrictEqual(engine.check(engine.resolve(start).chosen), { ok: true, answers: start });

      const step = random.pick(product.features);
      const changed = { ...start, [step.code]: random.pick(valuesOf(product, step)) };
      const verdict = engine.check(changed);
      const within = (part) => products.filter((one) => Object.keys(part).every((code) => one[code] === part[code]));
      if (verdict.ok) deepStrictEqual(within({ ...verdict.answers, ...changed }), [verdict.answers]);
      else {
        ok(!within(changed).some((one) => Object.keys(one).length === Object.keys(changed).length));
        refused++;
      }

      const { chosen, answers, cleared } = engine.resolve(changed);
      ok(within({ ...chosen, ...answers }).length);
      for (const { code } of cleared)
        deepStrictEqual(
          within({ ...chosen, ...answers, [code]: changed[code] }).filter(
            (one) => !(code in answers) || one[code] === answers[code],
          ),
          [],
        );
    }
  });
  expect(refused).toBeGreaterThan(SEEDS);
});

test('inspection names the unmakeable products and the options that no product has', () => {
  let dead = 0;
  forEachProduct((product, products) => {
    const causes = inspectProduct(product).map(({ cause }) => cause.en);
    strictEqual(
      causes.some((cause) => cause.includes('cannot be made at all')),
      !products.length,
    );
    const never = product.features.flatMap((step) => {
      if (!products.length) return [];
      if (!products.some((one) => step.code in one)) return `step '${step.code}' never applies`;
      return optionsOf(product, step)
        .filter(({ code }) => !products.some((one) => one[step.code] === code))
        .map(({ code }) => `option '${code}' of '${step.code}' can never be chosen`);
    });
    deepStrictEqual(
      causes.filter((cause) => cause.includes('never')),
      never,
    );
    dead += never.length;
  });
  expect(dead).toBeGreaterThan(SEEDS / 5);
});

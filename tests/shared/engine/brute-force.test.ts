import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { checkProduct } from '../../../shared/catalogue/check-product.ts';
import { compileProduct } from '../../../shared/catalogue/compile-product.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { inspectProduct } from '../../../shared/engine/inspect.ts';
import type { Answers } from '../../../shared/engine/product.ts';
import { answersTo, everyProduct, met, pricesOf } from './brute-force.ts';
import { optionsIn, REQUEST, valueIn } from './oracle.ts';
import { seeded } from './random.ts';
import { smallBook, split } from './small-books.ts';
import { smallProduct } from './small-products.ts';

const SEEDS = Number(process.env.ENGINE_SEEDS ?? 500);
const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** What only the solver finds. A random book with any other error, such as rows that tie, is passed over. */
const PROVEN = /cannot be made at all|base price|below zero/;

function plain(random) {
  const product = smallProduct(random);
  return { product, engine: () => createEngine(product), faults: inspectProduct(product) };
}

function fromBook(random) {
  const product = smallBook(random);
  const { faults } = checkProduct(...split(product));
  if (faults.some(({ severity, cause }) => severity === 'error' && !PROVEN.test(cause.en))) return fromBook(random);
  const compiled = compileProduct(...split(product));
  // Through JSON, as a browser gets it.
  return { product, compiled, engine: () => createEngine(JSON.parse(JSON.stringify(compiled.public))), faults };
}

const [plains, books] = [plain, fromBook].map((make) =>
  Array.from({ length: make === plain ? SEEDS : SEEDS / 2 }, (_, seed) => {
    const made = make(seeded(seed));
    return { ...made, seed, products: everyProduct(made.product) };
  }),
);

function forEachProduct(body, cases = [...plains, ...books]) {
  for (const made of cases) {
    try {
      body(made, seeded(made.seed));
    } catch (cause) {
      throw new Error(`Seed ${made.seed}: ${JSON.stringify(made.product)}`, { cause });
    }
  }
}

const valuesOf = (product, step) => (step.type === '1' ? NUMBERS : answersTo(product, step));
const codeOf = (answer) => `${answer}`.split(':')[0];

test('offers exactly what can be finished, with exact ranges and nearest sizes', () => {
  let finished = 0;
  forEachProduct(({ product, products, ...made }, random) => {
    const engine = made.engine();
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
      ok(possible.length > 1 || `${possible}`.includes(':') || step.enable_feature_visibility || !products.length);
      deepStrictEqual(engine.offer(chosen, step.code)?.kind, offer.kind);
      if (offer.kind === 'choice') {
        deepStrictEqual(
          offer.options.filter(({ enabled }) => enabled).map(({ option }) => option.code),
          [...new Set(possible.map(codeOf))],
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
  forEachProduct(({ product, products, ...made }, random) => {
    const engine = made.engine();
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
  forEachProduct(({ product, products, faults }) => {
    const causes = faults.map(({ cause }) => cause.en);
    strictEqual(
      causes.some((cause) => cause.includes('cannot be made at all')),
      !products.length,
    );
    const never = product.features.flatMap((step) => {
      if (!products.length) return [];
      if (!products.some((one) => step.code in one)) return `step '${step.code}' never applies`;
      return optionsIn(product, step)
        .filter(({ code }) => !products.some((one) => codeOf(one[step.code]) === code))
        .map(({ code }) => `option '${code}' of '${step.code}' can never be chosen`);
    });
    deepStrictEqual(
      causes.filter((cause) => /never (applies|be chosen)/.test(cause)),
      never,
    );
    dead += never.length;
  });
  expect(dead).toBeGreaterThan(SEEDS / 5);
});

test('prices, values and advice are those of the book, and advice shows only when it is certain', () => {
  const seen = { priced: 0, requested: 0, early: 0 };
  forEachProduct(({ product, products, compiled, engine }, random) => {
    const browser = engine();
    for (const answers of products.filter(() => products.length < 20 || random.chance(0.1))) {
      const cents = pricesOf(product, answers);
      const total = cents.includes(REQUEST) ? null : cents.reduce((sum, one) => sum + one, 0);
      if (total === null || total > 0) strictEqual(compiled.price(answers).list_cents, total);
      seen[total === null ? 'requested' : 'priced']++;
      for (const { code, formula } of product.values) {
        const value = valueIn(product, answers, formula);
        const expected = value?.bottom ? expect.closeTo(Number(value.top) / Number(value.bottom), 6) : value;
        expect(compiled.values(answers)[code]).toEqual(expected);
      }
      const advised = (one) => product.advice.filter(({ when }) => met(product, when, one)).map(({ text }) => text);
      deepStrictEqual(compiled.advice(answers), advised(answers));
      if (!compiled.public.advice.length) continue;
      deepStrictEqual(browser.resolve(answers).advice, advised(answers));
      if (!browser.resolve({ s0: answers.s0 }).advice.length) continue;
      ok(products.every((one) => one.s0 !== answers.s0 || advised(one).length));
      seen.early++;
    }
  }, books);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(SEEDS / 10);
});

test('the check proves one base price and no length below zero, or names a product that fails', () => {
  const seen = { base: 0, length: 0 };
  forEachProduct(({ product, products, faults }) => {
    const fails = {
      base: (one) => product.price.filter(({ base, when }) => base && met(product, when, one)).length !== 1,
      length: (one) =>
        product.materials.some(({ when, length }) => met(product, when, one) && met(product, `${length} < 0`, one)),
    };
    for (const [claim, words] of [
      ['base', /base price.* to (.*)/],
      ['length', /below zero for (.*)/],
    ] as const) {
      const example = faults.map(({ cause }) => words.exec(cause.en)?.[1]).find((found) => found !== undefined);
      strictEqual(example !== undefined, products.some(fails[claim]));
      if (example === undefined) continue;
      const named = (one) =>
        Object.entries(one)
          .map(([code, answer]) => `${code}=${codeOf(answer)}`)
          .join(' ');
      ok(products.some((one) => named(one) === example.replace(/:\d+/g, '') && fails[claim](one)));
      seen[claim]++;
    }
  }, books);
  expect(Math.min(seen.base, seen.length)).toBeGreaterThan(SEEDS / 500);
});

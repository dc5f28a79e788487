import { afterAll, expect, test } from 'vitest';
import { checkProduct } from '../../../shared/catalogue/check-product.ts';
import type { Configuration, Engine } from '../../../shared/engine/configuration.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { toPublicProduct } from '../../../shared/pricing/public-product.ts';
import { engines, written } from '../drawing/demo.ts';
import { largeBook } from './large-books.ts';
import { seeded } from './random.ts';
import { smallBook, split } from './small-books.ts';
import { asWritten } from './smt.ts';
import { randomWalk } from './walk.ts';
import { startZ3 } from './z3.ts';

const WALKS = Number(process.env.ENGINE_WALKS ?? 1);

const z3 = await startZ3();
afterAll(z3.stop);

/** Tries every millimetre of the open step, and returns the runs that are refused. */
function gapsOf(engine: Engine, { next: { step, offer }, chosen }: Configuration) {
  const gaps: [from: number, to: number][] = [];
  for (let size = offer.min; size <= offer.max; size++) {
    if (!engine.refuse(chosen, step.code, size)) continue;
    if (gaps.at(-1)?.[1] === size - 1) gaps.at(-1)[1] = size;
    else gaps.push([size, size]);
  }
  return gaps;
}

function expectAgreement(engine: Engine, product, walks = WALKS) {
  const oracle = z3.load(product);
  for (let seed = 0; seed < walks; seed++) {
    const { states, end } = randomWalk(engine, seeded(seed));
    oracle.run('(push)');
    for (const [at, state] of states.entries()) {
      const gaps = state.next?.offer.kind === 'number' ? gapsOf(engine, state) : [];
      expect(() => {
        oracle.follow(states[at - 1], state);
        oracle.verify(gaps.map(([from, to]) => [oracle.between(state.next.step.code, from, to), false]));
      }, JSON.stringify(state.answers)).not.toThrow();
    }
    expect([end.finished, ...oracle.possible(['true'])]).toEqual([true, true]);
    oracle.run('(pop)');
  }
}

function expectAgreementOnBook(product, book, walks) {
  const engine = createEngine(toPublicProduct(product, book));
  expectAgreement(engine, asWritten(product, book, engine.product), walks);
}

const patience = { timeout: 60_000 + WALKS * 30_000 };

test.each(Object.keys(engines))('z3 agrees with all that is said of %s', patience, (slug) => {
  expectAgreement(engines[slug], written[slug]);
});

test('z3 agrees on random books with a collection and a table of limits', patience, () => {
  for (let seed = 0; seed < WALKS; seed++) {
    const catalogue = largeBook(seed, 30, 200);
    expectAgreementOnBook(catalogue.products[0], catalogue, 2);
  }
});

test('z3 agrees on small random books with every kind of key', patience, () => {
  let compared = 0;
  for (let seed = 0; compared < WALKS * 8; seed++) {
    const [product, book] = split(smallBook(seeded(seed)));
    if (checkProduct(product, book).faults.some(({ severity }) => severity === 'error')) continue;
    expect(() => expectAgreementOnBook(product, book, 2), `seed ${seed}`).not.toThrow();
    compared++;
  }
});

test('z3 notices an engine that lacks a rule', () => {
  const { product } = engines.rolluik;
  const oracle = z3.load(written.rolluik);
  const lax = createEngine({ ...product, rules: [] });
  expect(() => oracle.follow(undefined, lax.resolve({ breedte: 3125 }))).toThrow('z3 denies');
});

test('z3 holds an area limit to the millimetre', () => {
  const oracle = z3.load(written.rolluik);
  const sized = (height: number) => `(and ${oracle.is('breedte', 3125)} ${oracle.is('hoogte', height)})`;
  expect(oracle.possible([sized(3200), sized(3201)])).toEqual([true, false]);
  expect(engines.rolluik.offer({ breedte: 3125 }, 'hoogte')).toMatchObject({ max: 3200 });
});

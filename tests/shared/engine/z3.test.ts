import { afterAll, expect, test } from 'vitest';
import type { Configuration, Engine } from '../../../shared/engine/configuration.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { engines } from '../drawing/demo.ts';
import { seeded } from './random.ts';
import { randomWalk } from './walk.ts';
import { startZ3 } from './z3.ts';

const WALKS = Number(process.env.ENGINE_WALKS ?? 3);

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

test.each(Object.keys(engines))('z3 agrees with all that is said of %s', { timeout: WALKS * 30_000 }, (slug) => {
  const engine = engines[slug];
  const oracle = z3.load(engine.product);
  for (let seed = 0; seed < WALKS; seed++) {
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
});

test('z3 notices an engine that lacks a rule', () => {
  const { product } = engines.rolluik;
  const oracle = z3.load(product);
  const lax = createEngine({ ...product, rules: [] });
  expect(() => oracle.follow(undefined, lax.resolve({ breedte: 3125 }))).toThrow('z3 denies');
});

test('z3 holds an area limit to the millimetre', () => {
  const oracle = z3.load(engines.rolluik.product);
  const sized = (height: number) => `(and ${oracle.is('breedte', 3125)} ${oracle.is('hoogte', height)})`;
  expect(oracle.possible([sized(3200), sized(3201)])).toEqual([true, false]);
  expect(engines.rolluik.offer({ breedte: 3125 }, 'hoogte')).toMatchObject({ max: 3200 });
});

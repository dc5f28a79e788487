import { afterAll, expect, test } from 'vitest';
import type { Configuration, Engine } from '../../../shared/engine/configuration.ts';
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
  const verify = (claims: [string, boolean][], where: string) => {
    const truths = oracle.possible(claims.map(([term]) => term));
    expect(
      claims.map(([term], at) => [term, truths[at]]),
      where,
    ).toEqual(claims);
  };

  for (let seed = 0; seed < WALKS; seed++) {
    const { states, end } = randomWalk(engine, seeded(seed));
    const where = `seed ${seed}: ${JSON.stringify(end.answers)}`;
    expect(end.finished, where).toBe(true);
    oracle.run('(push)');
    for (const { step, status, answer } of end.steps) {
      const fact = status === 'skipped' ? `(not ${oracle.applies(step.code)})` : oracle.is(step.code, answer);
      const state = states.find(({ next }) => next?.step === step);
      // A step that was not asked had no other outcome.
      const claims = state ? oracle.claims(state.next) : [[`(not ${fact})`, false]];
      if (state?.next.offer.kind === 'number')
        for (const [from, to] of gapsOf(engine, state)) claims.push([oracle.between(step.code, from, to), false]);
      verify([...claims, [fact, true]], where);
      oracle.run(`(assert ${fact})`);
    }
    oracle.run('(pop)');
  }
});

test('z3 holds an area limit to the millimetre', () => {
  const oracle = z3.load(engines.rolluik.product);
  const sized = (height: number) => `(and ${oracle.is('breedte', 3125)} ${oracle.is('hoogte', height)})`;
  expect(oracle.possible([sized(3200), sized(3201)])).toEqual([true, false]);
  expect(engines.rolluik.offer({ breedte: 3125 }, 'hoogte')).toMatchObject({ max: 3200 });
});

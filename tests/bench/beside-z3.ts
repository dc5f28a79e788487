import { createEngine as createGuide } from '../../shared/engine/engine.ts';
import type { PublicProduct } from '../../shared/engine/product.ts';
import { seeded } from '../shared/engine/random.ts';
import { randomWalk } from '../shared/engine/walk.ts';
import { startZ3 } from '../shared/engine/z3.ts';
import { buildModule } from './built-engine.ts';
import { busy, figure, mean, median, ms, percentile, type Row } from './measure.ts';

interface Counts {
  /** Walks that both sides make before any is timed. */
  warmUp: number;
  /** The walks after those, on which the two are compared. */
  compared: number;
  /** Those and more, for our own p99. */
  timed: number;
}

/** From an answer to the next step's availability, beside incremental z3 on the same walks after the same warm-up. */
export async function besideZ3(
  products: [PublicProduct, written: object][],
  { warmUp, compared, timed }: Counts,
): Promise<Row[]> {
  const { createEngine } = await (await buildModule('engine')).load();
  const z3 = await startZ3();
  const all: number[] = [];
  const ours: number[] = [];
  const theirs: number[] = [];

  for (const [product, written] of products) {
    // Another copy of the engine picks the answers, so that the timed one has neither seen them nor been compiled on them.
    const guide = createGuide(product);
    const walks = Array.from({ length: warmUp + timed }, (_, seed) => randomWalk(guide, seeded(seed)).states);
    const engine = createEngine(product);
    const times = walks.map((states) => states.map(({ chosen }) => busy(() => engine.resolve(chosen))));
    all.push(...times.slice(warmUp).flatMap((walk) => walk.slice(1)));

    const oracle = z3.load(written);
    for (let walk = 0; walk < warmUp + compared; walk++) {
      oracle.run('(push)');
      const peer = walks[walk].map((state, at, states) => busy(() => oracle.follow(states[at - 1], state)));
      oracle.run('(pop)');
      if (walk < warmUp) continue;
      // The first state follows no answer, and the last has no next step.
      theirs.push(...peer.slice(1, -1));
      ours.push(...times[walk].slice(1, -1));
    }
  }
  await z3.stop();

  const beside = (name: string, of: (samples: number[]) => number): Row => ({
    measure: `Answer to next step, ${name} of ${ours.length}`,
    ours: `${ms(of(ours))} (${figure(of(theirs) / of(ours))}× faster)`,
    peer: `${ms(of(theirs))}, z3`,
    target: 'at least 100×',
    met: of(theirs) >= 100 * of(ours),
  });
  const p99 = percentile(all, 99);
  return [
    beside('median', median),
    beside('mean', mean),
    { measure: `Answer to next step, p99 of ${all.length}`, ours: ms(p99), target: 'under 2 ms', met: p99 < 2 },
  ];
}

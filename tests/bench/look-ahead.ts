import { engines } from '../shared/drawing/demo.ts';
import { seeded } from '../shared/engine/random.ts';
import { randomWalk } from '../shared/engine/walk.ts';
import { startZ3 } from '../shared/engine/z3.ts';
import { buildModule } from './built-engine.ts';
import { busy, figure, mean, median, ms, percentile, type Row } from './measure.ts';

const WARM_UP = 20;
const WALKS = 200;
const PEER_WARM_UP = 10;
const PEER_WALKS = 20;

/** From an answer to the next step's availability on the demo catalogue, beside incremental z3 on the same walks. */
export default async function lookAhead(): Promise<Row[]> {
  const { createEngine } = await (await buildModule('engine')).load();
  const z3 = await startZ3();
  const all: number[] = [];
  const ours: number[] = [];
  const theirs: number[] = [];

  for (const guide of Object.values(engines)) {
    // Another engine picks the answers, so that the timed one has not seen them.
    const walks = Array.from({ length: WARM_UP + WALKS }, (_, seed) => randomWalk(guide, seeded(seed)).states);
    const engine = createEngine(guide.product);
    const times = walks.map((states) => states.map(({ chosen }) => busy(() => engine.resolve(chosen))));
    all.push(...times.slice(WARM_UP).flatMap((walk) => walk.slice(1)));

    const oracle = z3.load(guide.product);
    const firstCompared = walks.length - PEER_WALKS;
    for (let walk = firstCompared - PEER_WARM_UP; walk < walks.length; walk++) {
      oracle.run('(push)');
      const peer = walks[walk].map((state, at, states) => busy(() => oracle.follow(states[at - 1], state)));
      oracle.run('(pop)');
      if (walk < firstCompared) continue;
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

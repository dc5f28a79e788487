import { engines } from '../shared/drawing/demo.ts';
import { seeded } from '../shared/engine/random.ts';
import { randomWalk } from '../shared/engine/walk.ts';
import { startZ3 } from '../shared/engine/z3.ts';
import { buildModule } from './built-engine.ts';
import { busy, figure, mean, median, ms, percentile, type Row } from './measure.ts';

const WARM_UP = 20;
const WALKS = 200;
const PEER_WARM_UP = 2;
const PEER_WALKS = 10;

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
    for (let walk = WARM_UP - PEER_WARM_UP; walk < WARM_UP + PEER_WALKS; walk++) {
      const states = walks[walk];
      oracle.run('(push)');
      for (let at = 1; states[at].next; at++) {
        const { code } = states[at - 1].next.step;
        const claims = oracle.claims(states[at].next);
        let truths: boolean[];
        const time = busy(() => {
          oracle.run(`(assert ${oracle.is(code, states[at].answers[code])})`);
          truths = oracle.possible(claims.map(([term]) => term));
        });
        if (claims.some(([, claimed], index) => claimed !== truths[index]))
          throw new Error(`z3 disagrees after ${code}.`);
        if (walk < WARM_UP) continue;
        theirs.push(time);
        ours.push(times[walk][at]);
      }
      oracle.run('(pop)');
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

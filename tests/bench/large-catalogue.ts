import { gzipSync } from 'node:zlib';
import { hardProduct, largeProduct } from '../shared/engine/large-products.ts';
import { seeded } from '../shared/engine/random.ts';
import { randomAnswer } from '../shared/engine/walk.ts';
import { buildModule } from './built-engine.ts';
import { busy, figure, heapBytes, median, megabytes, ms, percentile, type Row } from './measure.ts';

const SEEDS = 10;
const WALKS = 3;

/** The engine on seeded products of 200 steps, from a cold start, and on one that is too hard to decide. */
export default async function largeCatalogue(): Promise<Row[]> {
  const { code, load } = await buildModule('engine');
  const { createEngine } = await load();
  const loads: number[] = [];
  const heaps: number[] = [];
  const steps: number[] = [];
  const changes: number[] = [];
  const checks: number[] = [];

  const measure = (seed: number) => {
    const json = JSON.stringify(largeProduct(seed));
    const random = seeded(seed);
    const before = heapBytes();
    let engine: ReturnType<typeof createEngine>;
    loads.push(
      busy(() => {
        engine = createEngine(JSON.parse(json));
        engine.resolve({});
      }),
    );
    for (let walk = 0; walk < WALKS; walk++) {
      let state = engine.resolve({});
      while (state.next) {
        const chosen = { ...state.chosen, [state.next.step.code]: randomAnswer(engine, state, random) };
        steps.push(busy(() => (state = engine.resolve(chosen))));
      }
      if (!state.finished) throw new Error(`Seed ${seed} ended in a corner.`);
      checks.push(busy(() => engine.check(state.answers)));
      const first = engine.resolve({});
      const changed = { ...state.chosen, [first.next.step.code]: randomAnswer(engine, first, random) };
      changes.push(busy(() => engine.resolve(changed)));
    }
    heaps.push(heapBytes() - before);
    return engine;
  };
  for (let seed = 0; seed < SEEDS; seed++) measure(seed);

  const hard = createEngine(hardProduct());
  const hardSteps: number[] = [];
  for (let state = { chosen: {} }; hardSteps.length < 20; ) {
    hardSteps.push(busy(() => (state = hard.resolve(state.chosen))));
    const offered = state.next.offer.options.find(({ enabled }) => enabled);
    if (!offered) break;
    state.chosen[state.next.step.code] = offered.option.code;
  }

  const [p99, loading, heap] = [percentile(steps, 99), Math.max(...loads), Math.max(...heaps)];
  return [
    { measure: `Answer to next step, p99 of ${steps.length}`, ours: ms(p99), target: 'under 16 ms', met: p99 < 16 },
    { measure: 'Answer to next step, median and slowest', ours: `${ms(median(steps))}, ${ms(Math.max(...steps))}` },
    { measure: `Loading, slowest of ${SEEDS}`, ours: ms(loading), target: 'under 250 ms', met: loading < 250 },
    { measure: `Heap, largest of ${SEEDS}`, ours: megabytes(heap), target: 'under 50 MB', met: heap < 50e6 },
    { measure: 'Changing the first answer of a finished product, median', ours: ms(median(changes)) },
    { measure: 'Checking a finished product, median', ours: ms(median(checks)) },
    { measure: 'Hard catalogue, slowest step', ours: ms(Math.max(...hardSteps)) },
    { measure: 'The engine, minified and gzipped', ours: `${figure(gzipSync(code).length / 1000)} kB` },
  ];
}

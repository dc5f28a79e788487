import { join } from 'node:path';
import { startLamel } from '../support/process.ts';
import { median, ms, type Row } from './measure.ts';
import { usedInstallation } from './serving.ts';

async function toFirstAnswer(start: () => ReturnType<typeof startLamel>) {
  const before = performance.now();
  const server = await start();
  const answer = await fetch(`${server.url}/api/embed/pk_demo`);
  await answer.json();
  const took = performance.now() - before;
  await server.stop();
  if (!answer.ok) throw new Error(`The first answer was a ${answer.status}`);
  return took;
}

/** From spawning `lamel serve` on the demo's data to a shop's products, for which it compiles the catalogue. */
export default async function start(): Promise<Row[]> {
  const installation = await usedInstallation();
  const [ours, bare] = [[], []];
  for (let round = 0; round < 7; round++) {
    ours.push(await toFirstAnswer(installation.serve));
    bare.push(await toFirstAnswer(() => startLamel([], {}, join(import.meta.dirname, 'bare-server.mjs'))));
  }
  await installation.remove();
  const took = median(ours);
  return [
    {
      measure: 'Start to first answer',
      ours: ms(took),
      peer: `${ms(median(bare))}, bare Hono`,
      target: 'under 1 s',
      met: took < 1000,
    },
  ];
}

import { join } from 'node:path';
import { Piscina } from 'piscina';
import { HttpError } from '../http/errors.ts';
import { packageRoot } from '../package-root.ts';
import { breathe } from './breathe.ts';
import { fromPieces, toPieces } from './pieces.ts';
import type { Outcome } from './serve.ts';
import { createTurns } from './turns.ts';

/** A folder with a `worker.ts`, which the build makes into a file of its own. It exports `serve(…)`. */
export type Worker = 'pdf' | 'sheets' | 'proof' | 'book' | 'import';

export interface Limits {
  /** Of its queue in `/metrics`. */
  name: string;
  /** Jobs that wait their turn, in all and of one company. */
  queue: number;
  queueEach: number;
  /** For one job. */
  milliseconds: number;
  heapMegabytes: number;
  /** A thread that has grown past this is replaced: its memory goes back before the main thread takes in the result. */
  keptMegabytes: number;
  /** An idle thread gives its memory back after this long. */
  idleMs: number;
  /** How far it gives way to other threads, up to 19. Only Linux gives a thread a priority of its own. */
  nice: number;
}

const LIMITS = {
  queue: 20,
  queueEach: 8,
  milliseconds: 50_000,
  heapMegabytes: 384,
  keptMegabytes: 150,
  idleMs: 15_000,
  nice: 10,
};

function startPool(worker: Worker, { heapMegabytes, idleMs, nice }: Limits): Piscina {
  return new Piscina({
    filename: join(packageRoot, `dist/server/${worker}-worker.js`),
    execArgv: [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: idleMs,
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: 12 },
    niceIncrement: process.platform === 'linux' ? nice : 0,
  });
}

/** Does jobs one at a time and in fair turns, on a thread that starts when first needed. */
export function createThread<Job extends { title: string }, Result>(
  worker: Worker,
  overrides: Partial<Limits> = {},
): (job: Job) => Promise<Result> {
  const limits = { name: worker, ...LIMITS, ...overrides };
  const { name, queue, queueEach, milliseconds } = limits;
  const waitMs = 0.8 * Math.max(milliseconds, LIMITS.milliseconds);
  // Jobs wait here: a pool without a standing thread starts no new one for its own queue after one ran out of memory.
  const inTurn = createTurns(name, { running: 1, waiting: queue, waitingEach: queueEach, waitMs });
  let pool: Piscina | undefined;

  async function run(job: Job): Promise<Outcome> {
    pool ??= startPool(worker, limits);
    await breathe();
    const signal = AbortSignal.timeout(milliseconds);
    try {
      const outcome: Outcome = await pool.run(await toPieces(job), { signal });
      if (outcome.heapBytes > 1e6 * limits.keptMegabytes) {
        const swollen = pool;
        pool = undefined;
        await swollen.destroy();
      }
      return outcome;
    } catch (error) {
      const cause = signal.aborted ? `it took over ${milliseconds} ms` : (error as Error).message;
      throw new Error(`Could not make the document '${job.title}': ${cause}`);
    }
  }

  return async (job) => {
    const outcome = await inTurn(() => run(job));
    if ('value' in outcome) return fromPieces<Result>(outcome.value);
    const { status, message, extra } = outcome.refusal;
    throw new HttpError(status, message, extra);
  };
}

/** The same for documents. */
export function createMaker<Job extends { title: string }>(
  worker: Worker,
  overrides?: Partial<Limits>,
): (job: Job) => Promise<Buffer> {
  const run = createThread<Job, Uint8Array>(worker, overrides);
  return (job) => run(job).then((bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
}

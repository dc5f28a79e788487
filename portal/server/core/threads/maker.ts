import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import { HttpError } from '../http/errors.ts';
import { texts } from './texts.ts';

/** A folder with a `worker.ts`, which the build makes into a file of its own. Its default export does the job. */
const WORKERS = { pdf: '../pdf', sheets: '../sheets', proof: '../../catalogue/proof' };
type Area = keyof typeof WORKERS;

export interface Limits {
  /** Documents in the making or waiting their turn. */
  queue: number;
  /** For one document. */
  milliseconds: number;
  heapMegabytes: number;
}

const LIMITS: Limits = { queue: 50, milliseconds: 50_000, heapMegabytes: 768 };
/** An idle thread gives its memory back after this long. */
const IDLE_MS = 300_000;

function startPool(area: Area, { heapMegabytes }: Limits): Piscina {
  const here = import.meta.url;
  const built = !here.endsWith('.ts');
  return new Piscina({
    filename: new URL(built ? `${area}-worker.js` : `${WORKERS[area]}/worker.ts`, here).href,
    // From source, the thread needs a TypeScript loader of its own.
    execArgv: built ? [] : ['--import', createRequire(here).resolve('tsx')],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
    // A price is waited for, and goes before a document. Only Linux gives a thread a priority of its own.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
  });
}

/** Does jobs one at a time, on a thread that starts when first needed. */
export function createThread<Job extends { title: string }, Result>(
  area: Area,
  overrides: Partial<Limits> = {},
): (job: Job) => Promise<Result> {
  const limits = { ...LIMITS, ...overrides };
  let pool: Piscina | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let pending = 0;

  async function run(job: Job): Promise<Result> {
    pool ??= startPool(area, limits);
    const signal = AbortSignal.timeout(limits.milliseconds);
    try {
      return await pool.run(job, { signal });
    } catch (error) {
      const cause = signal.aborted ? `it took over ${limits.milliseconds} ms` : (error as Error).message;
      throw new Error(`Could not make the document '${job.title}': ${cause}`);
    } finally {
      pending--;
    }
  }

  return async (job) => {
    if (pending >= limits.queue) throw new HttpError(503, texts.busy);
    pending++;
    // Jobs wait here: a pool without a standing thread starts no new one for its own queue after one ran out of memory.
    const result = last.then(() => run(job));
    last = result.catch(() => undefined);
    return result;
  };
}

/** The same for documents. */
export function createMaker<Job extends { title: string }>(
  area: Area,
  overrides?: Partial<Limits>,
): (job: Job) => Promise<Buffer> {
  const run = createThread<Job, Uint8Array>(area, overrides);
  return (job) => run(job).then((bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
}

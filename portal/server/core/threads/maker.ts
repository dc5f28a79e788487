import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { HttpError } from '../http/errors.ts';
import type { WorkerReply } from './serve.ts';
import { texts } from './texts.ts';

/** A folder with a `worker.ts`, which the build makes into a file of its own. */
type Area = 'pdf' | 'sheets';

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

function startWorker(area: Area, heapMegabytes: number): Worker {
  const options = { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: heapMegabytes } };
  const here = import.meta.url;
  if (!here.endsWith('.ts')) return new Worker(new URL(`${area}-worker.js`, here), options);
  // From source, the thread needs a TypeScript loader of its own.
  const files = [createRequire(here).resolve('tsx/cjs'), fileURLToPath(new URL(`../${area}/worker.ts`, here))];
  return new Worker(files.map((file) => `require(${JSON.stringify(file)});`).join(''), { ...options, eval: true });
}

/** Makes documents one at a time on a thread that starts when first needed, and again after it was lost. */
export function createMaker<Job extends { title: string }>(
  area: Area,
  overrides: Partial<Limits> = {},
): (job: Job) => Promise<Buffer> {
  const limits = { ...LIMITS, ...overrides };
  let worker: Worker | undefined;
  let settle: ((reply: WorkerReply) => void) | undefined;
  let timer: NodeJS.Timeout | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let queued = 0;

  function drop(thread: Worker, error: string): void {
    if (thread !== worker) return;
    worker = undefined;
    void thread.terminate();
    settle?.({ error });
  }

  function start(): Worker {
    const thread = startWorker(area, limits.heapMegabytes);
    thread.on('message', (reply: WorkerReply) => thread === worker && settle?.(reply));
    thread.on('error', (error) => drop(thread, error.message));
    thread.on('exit', (code) => drop(thread, `its thread ended with code ${code}`));
    // Only the timer of a running job keeps the process alive.
    thread.unref();
    return thread;
  }

  function run(job: Job): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      worker ??= start();
      const thread = worker;
      thread.postMessage(job);
      clearTimeout(timer);
      timer = setTimeout(() => drop(thread, `it took over ${limits.milliseconds} ms`), limits.milliseconds);
      settle = (reply) => {
        settle = undefined;
        clearTimeout(timer);
        timer = setTimeout(() => drop(thread, 'idle'), IDLE_MS).unref();
        if ('error' in reply) reject(new Error(`Could not make the document '${job.title}': ${reply.error}`));
        else resolve(Buffer.from(reply.bytes.buffer, reply.bytes.byteOffset, reply.bytes.byteLength));
      };
    });
  }

  return async (job) => {
    if (queued >= limits.queue) throw new HttpError(503, texts.busy);
    queued++;
    const result = last.then(() => run(job)).finally(() => queued--);
    last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  };
}

import { MINUTE, type Services } from '../../core/services.ts';
import { createThread } from '../../core/threads/maker.ts';
import type { Job, Jobs } from './worker.ts';

// It remembers what it has proven, so it stays while an editor corrects a slip.
const thread = createThread<Job, unknown>('proof', {
  queueEach: 20,
  milliseconds: 5 * MINUTE,
  heapMegabytes: 1024,
  idleMs: 5 * MINUTE,
});

/** Does a job on the catalogue's thread. Never wait for one inside a transaction: it may stand behind someone's review. */
export function prove<Name extends keyof Jobs>(
  title: Name,
  ...input: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  return thread({ title, input }) as Promise<ReturnType<Jobs[Name]>>;
}

export interface Running<T> {
  result: Promise<T>;
  /** Done, and of how many. */
  progress: Int32Array;
}

const MAX_KEPT = 12;
const KEPT_MS = 10 * MINUTE;
const kept = new WeakMap<object, Map<string, Running<unknown> & { until: number }>>();

/** Starts work once per key: whoever asks for the same in the next minutes gets the same, finished or not. */
export function shared<T>(services: Services, key: string, start: (progress: Int32Array) => Promise<T>): Running<T> {
  const jobs = kept.get(services.catalogues) ?? new Map<string, Running<unknown> & { until: number }>();
  kept.set(services.catalogues, jobs);
  const now = services.now().getTime();
  const known = jobs.get(key);
  if (known && known.until > now) return known as Running<T>;
  const progress = new Int32Array(new SharedArrayBuffer(8));
  const job = { result: start(progress), progress, until: now + KEPT_MS };
  // Long enough for the one who waits to hear of it.
  job.result.catch(() => Object.assign(job, { until: services.now().getTime() + 1000 }));
  jobs.delete(key);
  jobs.set(key, job);
  for (const oldest of [...jobs.keys()].slice(0, -MAX_KEPT)) jobs.delete(oldest);
  return job;
}

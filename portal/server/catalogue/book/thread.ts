import { MINUTE } from '../../core/services.ts';
import { createThread } from '../../core/threads/maker.ts';
import type { Job, Jobs } from './worker.ts';

// Not the thread that proves: this one has nothing to remember, so it can give its memory back after a large file.
const thread = createThread<Job, unknown>('book', {
  queueEach: 20,
  milliseconds: 5 * MINUTE,
  heapMegabytes: 1024,
  keptMegabytes: 80,
  idleMs: MINUTE,
});

/** Reads or writes the catalogue's files on a thread of their own. One that cannot be read is a 422 with its faults. */
export function readApart<Name extends keyof Jobs>(
  title: Name,
  ...input: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return thread({ title, input }) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
}

export const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

import { getHeapStatistics } from 'node:v8';
import { HttpError } from '../http/errors.ts';
import { fromPieces, toPieces } from './pieces.ts';

/** An error loses its class and fields between threads, so a refusal goes back as data. */
type Answer = { value: unknown } | { refusal: Pick<HttpError, 'status' | 'message' | 'extra'> };

export type Outcome = Answer & { heapBytes: number };

/** What a `worker.ts` exports by default: the other end of `createThread`. */
export function serve<Job>(work: (job: Job) => unknown): (sent: unknown) => Promise<Outcome> {
  async function answer(sent: unknown): Promise<Answer> {
    try {
      return { value: await toPieces(await work(await fromPieces<Job>(sent))) };
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const { status, message, extra } = error;
      return { refusal: { status, message, extra } };
    }
  }
  return async (sent) => ({ ...(await answer(sent)), heapBytes: getHeapStatistics().total_heap_size });
}

import { HttpError } from '../http/errors.ts';
import { fromPieces, toPieces } from './pieces.ts';

/** An error loses its class and fields between threads, so a refusal goes back as data. */
export type Outcome = { value: unknown } | { refusal: Pick<HttpError, 'status' | 'message' | 'extra'> };

/** What a `worker.ts` exports by default: the other end of `createThread`. */
export function serve<Job>(work: (job: Job) => unknown): (sent: unknown) => Promise<Outcome> {
  return async (sent) => {
    try {
      return { value: await toPieces(await work(await fromPieces<Job>(sent))) };
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const { status, message, extra } = error;
      return { refusal: { status, message, extra } };
    }
  };
}

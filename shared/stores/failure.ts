import { ApiError, DEFAULT_ERROR } from '../api/client.ts';

/** `setup`: a wrong key, origin or product. `network`: worth a retry. `refused`: the request itself is wrong. */
export type FailureKind = 'setup' | 'network' | 'refused';

/** What a store throws and shows. The message is Dutch, and fit for the user. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }

  /** What the server said of the first field at fault. */
  get detail(): string | undefined {
    return this.cause instanceof ApiError ? Object.values(this.cause.errors)[0]?.[0] : undefined;
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof ApiError)) return new Failure('setup', DEFAULT_ERROR);
  const { status, message } = error;
  if (status === 0 || status === 429 || status >= 500) return new Failure('network', message, error);
  return new Failure([401, 403, 404].includes(status) ? 'setup' : 'refused', message, error);
}

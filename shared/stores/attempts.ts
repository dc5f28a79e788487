import { newId } from '../api/client.ts';
import type { Draft } from './draft.ts';
import { isSpentKey, isUnanswered } from './refusals.ts';

/** After this long, doing the same again is a new wish and no retry. */
export const RETRY_MS = 10 * 60_000;

interface Pending {
  deed: string;
  key: string;
  at: number;
}

/** Runs `call` with an idempotency key: the same one as last time, if that was the same deed and had no answer. */
export type Attempts = <T>(deed: string, call: (key: string) => Promise<T>) => Promise<T>;

export function createAttempts(draft?: Draft<Pending>): Attempts {
  let pending: Pending | null = null;
  function keep(next: Pending | null): void {
    pending = next;
    draft?.write(next);
  }
  return async (deed, call) => {
    const kept = draft?.read();
    const earlier = pending ?? (kept && kept.at > Date.now() - RETRY_MS ? kept : null);
    const key = earlier?.deed === deed ? earlier.key : newId();
    keep({ deed, key, at: Date.now() });
    try {
      const result = await call(key);
      keep(null);
      return result;
    } catch (error) {
      if (isSpentKey(error) || (!isUnanswered(error) && key !== earlier?.key)) keep(null);
      throw error;
    }
  };
}

import type { LogEvent } from 'kysely';

const FRESH_MS = 1000;
const MAX_READS = 10_000;

/** Reads that a price call would otherwise repeat, at more cost than the price itself. */
export interface RecentReads {
  /**
   * Gives the last result under this key, unless this process has written anything since or a second has passed. So it
   * lags only behind another process: use it for what is shown, never for what is stored.
   */
  read<T>(key: string, query: () => Promise<T>): Promise<T>;
  /** The database tells it of every statement. */
  watch(event: LogEvent): void;
}

export function recentReads(now: () => Date): RecentReads {
  const reads = new Map<string, { at: number; result: Promise<unknown> }>();
  return {
    read<T>(key: string, query: () => Promise<T>): Promise<T> {
      const at = now().getTime();
      const known = reads.get(key);
      if (known && Math.abs(at - known.at) < FRESH_MS) return known.result as Promise<T>;
      if (reads.size >= MAX_READS) reads.clear();
      const result = query();
      reads.set(key, { at, result });
      result.catch(() => reads.delete(key));
      return result;
    },
    watch({ query }): void {
      if (query.query.kind !== 'SelectQueryNode' && reads.size) reads.clear();
    },
  };
}

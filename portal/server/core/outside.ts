import type { Config } from './config.ts';
import { MINUTE } from './services.ts';

/** What Lamel waits for beside its database. One that fails holds up only its own kind of work. */
export const OUTSIDE = ['mail', 'bucket', 'webhooks', 'payments'] as const;
export type Outside = (typeof OUTSIDE)[number];

interface Watch {
  calls: Set<{ since: number }>;
  /** Of the last call, if that failed. */
  failedAt?: number;
}

/** A failure that no call has followed says less and less. */
const REMEMBERED_MS = 5 * MINUTE;

const watches = new WeakMap<Config, Map<Outside, Watch>>();

function watchOf(config: Config, name: Outside): Watch {
  const all = watches.get(config) ?? new Map<Outside, Watch>();
  const watch = all.get(name) ?? { calls: new Set() };
  watches.set(config, all.set(name, watch));
  return watch;
}

/** Lets `/readyz` and `/metrics` know when a call hangs or throws. The deadline is the call's own to keep. */
export async function watched<T>(
  config: Config,
  name: Outside,
  call: () => Promise<T>,
  isAnswer = (_error: unknown): boolean => false,
): Promise<T> {
  const watch = watchOf(config, name);
  const own = { since: performance.now() };
  watch.calls.add(own);
  try {
    const result = await call();
    watch.failedAt = undefined;
    return result;
  } catch (error) {
    watch.failedAt = isAnswer(error) ? undefined : performance.now();
    throw error;
  } finally {
    watch.calls.delete(own);
  }
}

/** Those that keep this process waiting, or failed its last call. */
export function failingOutside(config: Config): Outside[] {
  const now = performance.now();
  return OUTSIDE.filter((name) => {
    const { calls, failedAt } = watchOf(config, name);
    const [oldest] = calls;
    return (
      (oldest !== undefined && now - oldest.since > config.timeouts.noticeMs) ||
      (failedAt !== undefined && now - failedAt < REMEMBERED_MS)
    );
  });
}

import { setImmediate, setTimeout } from 'node:timers';
import { currentAsker } from './asker.ts';

const SLICE_MS = 5;
/** Background work rests this long after a slice, which leaves most of the thread to people. */
const REST_MS = 10;

let since: number | undefined;

function rested(): void {
  since = undefined;
}

/**
 * Await it between the steps of long work on the main thread: every few milliseconds it lets other calls through.
 * An `await` alone does not, when what it waits for is ready.
 */
export function breathe(): Promise<void> | undefined {
  const now = performance.now();
  if (since === undefined) {
    since = now;
    setImmediate(rested);
  }
  if (now - since < SLICE_MS) return undefined;
  rested();
  return new Promise((resolve) => (currentAsker().background ? setTimeout(resolve, REST_MS) : setImmediate(resolve)));
}

/** `map`, for a long list. */
export async function mapCalmly<T, R>(items: T[], each: (item: T) => R): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    const pause = breathe();
    if (pause) await pause;
    results.push(each(item));
  }
  return results;
}

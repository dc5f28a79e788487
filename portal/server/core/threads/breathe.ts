import { setImmediate, setTimeout } from 'node:timers';
import { currentAsker } from './asker.ts';

const SLICE_MS = 5;
/** Background work rests this long after a slice, which leaves most of the thread to people. */
const REST_MS = 10;

let since: number | undefined;
const paused: (() => void)[] = [];

function rested(): void {
  since = undefined;
}

function startSlice(): number {
  setImmediate(rested);
  since = performance.now();
  return since;
}

/** One for each turn of the event loop, or three long jobs would make one block of their three slices. */
function resumeNext(): void {
  startSlice();
  paused.shift()?.();
  if (paused.length > 0) setImmediate(resumeNext);
}

function pause(resume: () => void): void {
  if (paused.push(resume) === 1) setImmediate(resumeNext);
}

/**
 * Await it between the steps of long work on the main thread: every few milliseconds it lets other calls through.
 * An `await` alone does not, when what it waits for is ready.
 */
export function breathe(): Promise<void> | undefined {
  const start = since ?? startSlice();
  if (performance.now() - start < SLICE_MS) return undefined;
  rested();
  return new Promise((resume) => (currentAsker().background ? setTimeout(pause, REST_MS, resume) : pause(resume)));
}

/** `map`, for a long list. */
export async function mapCalmly<T, R>(items: T[], each: (item: T, index: number) => R): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    const rest = breathe();
    if (rest) await rest;
    results.push(each(item, results.length));
  }
  return results;
}

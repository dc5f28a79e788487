import { setImmediate, setTimeout } from 'node:timers';
import { currentAsker } from './asker.ts';

const SLICE_MS = 5;
/** Background work rests this long after a slice, which leaves most of the thread to people. */
const REST_MS = 10;

let since: number | undefined;
/** An ordinary call has no owner. It is mostly short, so it goes before heavy work, though not for ever. */
const paused: { resume(): void; ordinary: boolean }[] = [];
const MAX_PASSED = 20;
let passed = 0;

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
  const next =
    passed < MAX_PASSED
      ? Math.max(
          0,
          paused.findIndex(({ ordinary }) => ordinary),
        )
      : 0;
  passed = next > 0 ? passed + 1 : 0;
  paused.splice(next, 1)[0]?.resume();
  if (paused.length > 0) setImmediate(resumeNext);
}

function pause(resume: () => void, ordinary = false): void {
  if (paused.push({ resume, ordinary }) === 1) setImmediate(resumeNext);
}

/**
 * Await it between the steps of long work on the main thread: every few milliseconds it lets other calls through.
 * An `await` alone does not, when what it waits for is ready.
 */
export function breathe(): Promise<void> | undefined {
  const start = since ?? startSlice();
  if (performance.now() - start < SLICE_MS) return undefined;
  rested();
  const { owner, background } = currentAsker();
  return new Promise((resume) => (background ? setTimeout(pause, REST_MS, resume) : pause(resume, !owner)));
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

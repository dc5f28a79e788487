import { setImmediate, setTimeout } from 'node:timers';
import { currentAsker } from './asker.ts';

const SLICE_MS = 5;
/** Background work rests this long after a slice, which leaves most of the thread to people. */
const REST_MS = 10;
/** After a step of heavy work that took this long, all such work rests: a new connection needs several turns. */
const LONG_MS = 20;
/** Ordinary calls are mostly short, so they go before heavy work, but only so many in a row. */
const MAX_PASSED = 20;

interface Paused {
  resume(): void;
  heavy: boolean;
}

const paused: Paused[] = [];
let since: number | undefined;
let resting = false;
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
  const ordinary = passed < MAX_PASSED ? paused.findIndex(({ heavy }) => !heavy) : -1;
  passed = ordinary > 0 ? passed + 1 : 0;
  const [next] = paused.splice(Math.max(0, ordinary), 1);
  if (next?.heavy && resting) setTimeout(pause, REST_MS, next);
  else next?.resume();
  if (paused.length > 0) setImmediate(resumeNext);
}

function pause(work: Paused): void {
  if (paused.push(work) === 1) setImmediate(resumeNext);
}

function rest(): void {
  resting = true;
  setTimeout(() => {
    resting = false;
  }, REST_MS);
}

/**
 * Await it between the steps of long work on the main thread: every few milliseconds it lets other calls through.
 * An `await` alone does not, when what it waits for is ready.
 */
export function breathe(): Promise<void> | undefined {
  const took = performance.now() - (since ?? startSlice());
  if (took < SLICE_MS && !resting) return undefined;
  const { owner, background } = currentAsker();
  const heavy = owner !== '';
  if (took < SLICE_MS && !heavy) return undefined;
  if (heavy && took > LONG_MS) rest();
  rested();
  return new Promise((resume) =>
    background ? setTimeout(pause, REST_MS, { resume, heavy }) : pause({ resume, heavy }),
  );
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

import { randomInt } from 'node:crypto';
import { HttpError } from '../http/errors.ts';
import { type Asker, currentAsker } from './asker.ts';
import { texts } from './texts.ts';

export interface Bounds {
  /** Jobs under way, in all and of one owner. */
  running: number;
  runningEach?: number;
  /** Jobs that people wait for and that have not started. Background work is bounded by its own workers. */
  waiting: number;
  waitingEach?: number;
  /** A job that has not started by then is refused, since its caller is about to give up. */
  waitMs?: number;
}

export type Turns = <T>(work: () => Promise<T>) => Promise<T>;

interface Job extends Asker {
  since: number;
  start(): void;
}

interface Share {
  jobs: Job[];
  running: number;
}

const WAIT_MS = 40_000;
/** Background work that has waited this long counts as a person's, so that a busy day still sends its mails. */
const YIELD_MS = 30_000;

const everyLine: { name: string; line: Map<string, Share> }[] = [];

/** By name, how many jobs are waiting or under way. */
export function queueDepths(): Map<string, number> {
  const depths = new Map<string, number>();
  for (const { name, line } of everyLine) {
    const depth = [...line.values()].reduce((sum, { jobs, running }) => sum + jobs.length + running, 0);
    depths.set(name, (depths.get(name) ?? 0) + depth);
  }
  return depths;
}

/** `retry_after` tells our client that it can simply ask again. It varies, so that not all come back at once. */
function busy(status: 429 | 503): HttpError {
  const retry_after = randomInt(2, 6);
  const message = status === 429 ? texts.tooMuch : texts.busy;
  return new HttpError(status, message, { retry_after }, { 'Retry-After': String(retry_after) });
}

/** Lets jobs take turns: people before background work, and among those each owner one job at a time. */
export function createTurns(name: string, bounds: Bounds): Turns {
  const { runningEach = bounds.running, waitingEach = bounds.waiting, waitMs = WAIT_MS } = bounds;
  /** In the order of their next turn. */
  const line = new Map<string, Share>();
  everyLine.push({ name, line });
  let running = 0;

  function toTheBack(owner: string, share: Share): void {
    line.delete(owner);
    if (share.running + share.jobs.length > 0) line.set(owner, share);
  }

  function startNext(): void {
    if (running >= bounds.running) return;
    const ready = [...line.values()].flatMap((share) => (share.running < runningEach ? share.jobs : []));
    const overdue = performance.now() - YIELD_MS;
    (ready.find(({ background, since }) => !background || since < overdue) ?? ready[0])?.start();
  }

  function refuseIfFull(own: Share): void {
    const people = ({ jobs }: Share): number => jobs.filter(({ background }) => !background).length;
    if (people(own) >= waitingEach) throw busy(429);
    if ([...line.values()].reduce((sum, share) => sum + people(share), 0) >= bounds.waiting) throw busy(503);
  }

  return async (work) => {
    const asker = currentAsker();
    const share = line.get(asker.owner) ?? { jobs: [], running: 0 };
    if (!asker.background) refuseIfFull(share);
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => void share.jobs.splice(share.jobs.indexOf(job), 1);
      const giveUp = (): void => {
        leave();
        toTheBack(asker.owner, share);
        reject(busy(503));
      };
      const timer = asker.background ? undefined : setTimeout(giveUp, waitMs);
      const start = (): void => {
        clearTimeout(timer);
        leave();
        running++;
        share.running++;
        resolve();
      };
      const job: Job = { ...asker, since: performance.now(), start };
      share.jobs.push(job);
      line.set(asker.owner, share);
      startNext();
    });
    try {
      return await work();
    } finally {
      running--;
      share.running--;
      toTheBack(asker.owner, share);
      startNext();
    }
  };
}

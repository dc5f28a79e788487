import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';

export type WorkerReply = { bytes: Uint8Array } | { error: string };

/** A price is waited for, and goes before a document. Only Linux gives a thread a priority of its own. */
function giveWay(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process runs lower already.
  }
}

/** The thread's side of `createMaker`. */
export function serve<Job>(make: (job: Job) => Promise<Uint8Array>): void {
  if (!parentPort) return;
  giveWay();
  parentPort.on('message', async (job: Job) => {
    let reply: WorkerReply;
    try {
      reply = { bytes: await make(job) };
    } catch (error) {
      reply = { error: error instanceof Error ? error.message : String(error) };
    }
    parentPort?.postMessage(reply);
  });
}

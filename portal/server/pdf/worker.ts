import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { composePdf } from './compose.ts';
import type { PdfDefinition, WorkerReply } from './definition.ts';

// A price is waited for, and goes before a document. Only Linux gives a thread a priority of its own.
try {
  if (parentPort && process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // The process runs lower already.
}

parentPort?.on('message', async (definition: PdfDefinition) => {
  let reply: WorkerReply;
  try {
    reply = { bytes: await composePdf(definition) };
  } catch (error) {
    reply = { error: error instanceof Error ? error.message : String(error) };
  }
  parentPort?.postMessage(reply);
});

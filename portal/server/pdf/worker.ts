import { parentPort } from 'node:worker_threads';
import { composePdf } from './compose.ts';
import type { PdfDefinition, WorkerReply } from './definition.ts';

parentPort?.on('message', async (definition: PdfDefinition) => {
  let reply: WorkerReply;
  try {
    reply = { bytes: await composePdf(definition) };
  } catch (error) {
    reply = { error: error instanceof Error ? error.message : String(error) };
  }
  parentPort?.postMessage(reply);
});

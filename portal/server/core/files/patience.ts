import { setTimeout as sleep } from 'node:timers/promises';
import type { FileStore } from './store.ts';

/** Above what a healthy bucket takes for a document or a photo. */
const PATIENCE_MS = 400;

class StoreIsSlow extends Error {}

/**
 * Keeps a transaction from holding its locks while the bucket hangs. At the first slow call it is rolled back, and the
 * call is awaited with nothing held. If the bucket does answer, the transaction runs again and waits as long as it must.
 */
export async function withLittlePatience<T>(files: FileStore, transact: (files: FileStore) => Promise<T>): Promise<T> {
  const written: string[] = [];
  let slow: Promise<unknown> | undefined;

  async function briefly<R>(call: Promise<R>): Promise<R> {
    if (await Promise.race([call.then(() => true), sleep(PATIENCE_MS, false, { ref: false })])) return call;
    slow = call;
    throw new StoreIsSlow();
  }

  try {
    return await transact({
      ...files,
      get: (path) => briefly(files.get(path)),
      put(path, bytes): Promise<void> {
        written.push(path);
        return briefly(files.put(path, bytes));
      },
    });
  } catch (error) {
    if (!(error instanceof StoreIsSlow)) throw error;
    await slow;
    await Promise.all(written.map(files.remove));
    return transact(files);
  }
}

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import type { Bucket, Config } from '../config.ts';
import { watched } from '../outside.ts';
import { MINUTE } from '../services.ts';
import type { FileStore } from './store.ts';

const RESET_WAITS_MS = [50, 250];
/** What is sent gets this much more time. */
const MS_PER_MEGABYTE = 1000;

class BucketError extends Error {
  override name = 'BucketError';
}

interface Answer {
  response: Response;
  bytes: Uint8Array;
}

const codeOf = ({ bytes }: Answer): string | undefined => /<Code>(\w+)</.exec(Buffer.from(bytes).toString())?.[1];
const failure = (method: string, cause: string): Error =>
  new BucketError(`The bucket (S3_URL) failed a ${method}: ${cause}`);

/** Files in an S3-compatible bucket, which several machines can share. */
export function bucketStore(config: Config, { url, ...credentials }: Bucket): FileStore {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 2 });
  let silent = false;
  let readsUntil = 0;

  /** The deadline starts anew with each piece of the answer, so that a large file is not taken for silence. */
  async function exchange(method: string, path: string, body?: Uint8Array): Promise<Answer> {
    const deadline = new AbortController();
    const waitMs = config.timeouts.bucketMs + ((body?.length ?? 0) / 1e6) * MS_PER_MEGABYTE;
    const timer = setTimeout(() => deadline.abort(), waitMs);
    try {
      const init = { method, body: body as BodyInit, signal: deadline.signal, redirect: 'error' } as const;
      const response = await client.fetch(`${url}/${path}`, init);
      const pieces: Uint8Array[] = [];
      for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        pieces.push(piece);
        timer.refresh();
      }
      return { response, bytes: Buffer.concat(pieces) };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Until the bucket answers again calls fail at once: some of them hold a transaction that others wait for. */
  async function awaitReturn(): Promise<void> {
    silent = true;
    const answers = (): Promise<unknown> =>
      watched(config, 'bucket', () => exchange('GET', 'probe/none')).catch(() => false);
    while (!(await answers())) await sleep(config.timeouts.bucketMs / 5, null, { ref: false });
    silent = false;
  }

  /** Each of these calls can be repeated, since a path is written once. */
  async function send(method: string, path: string, body?: Uint8Array): Promise<Answer> {
    if (silent) throw failure(method, 'it does not answer');
    for (let attempt = 0; ; attempt++) {
      try {
        return await exchange(method, path, body);
      } catch (error) {
        const { name, message, cause } = error as Error;
        if (name === 'AbortError') {
          if (!silent) void awaitReturn();
          throw failure(method, 'it does not answer');
        }
        if (attempt === RESET_WAITS_MS.length) throw failure(method, (cause as Error | undefined)?.message || message);
        await sleep(RESET_WAITS_MS[attempt]);
      }
    }
  }

  /** Without ListBucket, S3 denies a file that is not there. Reading one that is tells that from a lost permission. */
  async function mayRead(): Promise<boolean> {
    if (performance.now() < readsUntil) return true;
    const path = `probe/${randomUUID()}`;
    await send('PUT', path, new Uint8Array(1));
    const { response } = await send('GET', path);
    await send('DELETE', path);
    if (response.ok) readsUntil = performance.now() + MINUTE;
    return response.ok;
  }

  /** Null when there is no such file; a missing bucket is a fault. */
  function call(method: string, path: string, body?: Uint8Array): Promise<Uint8Array | null> {
    return watched(config, 'bucket', async () => {
      const answer = await send(method, path, body);
      const { ok, status, statusText } = answer.response;
      if (ok) return answer.bytes;
      const code = codeOf(answer);
      if (code === 'NoSuchKey' && method !== 'PUT') return null;
      if (code === 'AccessDenied' && method === 'GET' && (await mayRead())) return null;
      throw failure(method, `${status} ${code ?? statusText}`);
    });
  }

  return {
    put: async (path, bytes) => void (await call('PUT', path, bytes)),
    get: (path) => call('GET', path),
    remove: async (path) => void (await call('DELETE', path)),
  };
}

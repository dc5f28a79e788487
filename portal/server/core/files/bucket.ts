import { AwsClient } from 'aws4fetch';
import type { Bucket } from '../config.ts';
import type { FileStore } from './store.ts';

const TIMEOUT_MS = 30_000;

class BucketError extends Error {
  override name = 'BucketError';
}

/** Files in an S3-compatible bucket, which several machines can share. */
export function bucketStore({ url, ...credentials }: Bucket): FileStore {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 2 });

  /** Null when there is no such file; a missing bucket is a fault. */
  async function call(method: string, path: string, body?: Uint8Array): Promise<Uint8Array | null> {
    const init = {
      method,
      body: body as BodyInit,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      redirect: 'error',
    } as const;
    let cause: string;
    try {
      const response = await client.fetch(`${url}/${path}`, init);
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      const code = /<Code>(\w+)</.exec(await response.text())?.[1];
      if (code === 'NoSuchKey' && method !== 'PUT') return null;
      cause = `${response.status} ${code ?? response.statusText}`;
    } catch (error) {
      cause = ((error as Error).cause as Error | undefined)?.message || (error as Error).message;
    }
    throw new BucketError(`The bucket (S3_URL) failed a ${method}: ${cause}`);
  }

  return {
    put: async (path, bytes) => void (await call('PUT', path, bytes)),
    get: (path) => call('GET', path),
    remove: async (path) => void (await call('DELETE', path)),
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { expect, vi } from 'vitest';
import { freePort } from './process.ts';

/** The path of SeaweedFS's `weed`. Without it, tests keep their files in a folder. */
export const WEED = process.env.TEST_WEED;

/** A real S3 server on loopback that checks signatures, with one empty bucket. `env` holds Lamel's settings for it. */
export async function startBucket() {
  const dir = await mkdtemp(join(tmpdir(), 'lamel-s3-'));
  const [accessKey, secretKey] = ['lamel', 'a-secret-for-tests'];
  const identity = {
    name: 'lamel',
    credentials: [{ accessKey, secretKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  await writeFile(join(dir, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    ports[`${part}.port`] = await freePort();
    ports[`${part}.port.grpc`] = await freePort();
  }
  const flags = {
    ...ports,
    dir,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 8,
    'volume.max': 32,
    'volume.minFreeSpace': 0,
    s3: true,
    's3.config': join(dir, 's3.json'),
    's3.port.iceberg': 0,
  };
  const child = spawn(WEED, ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)], {
    cwd: dir,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
    await rm(dir, { recursive: true, force: true });
  };
  const url = `http://127.0.0.1:${ports['s3.port']}/lamel`;
  const client = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, service: 's3', retries: 0 });
  const works = async () => {
    await client.fetch(url, { method: 'PUT' });
    expect((await client.fetch(`${url}/ready`, { method: 'PUT', body: 'x' })).status).toBe(200);
  };
  await vi
    .waitFor(works, { timeout: 50_000, interval: 250 })
    .catch((error) => stop().then(() => Promise.reject(error)));
  // Its first write makes a volume, which takes seconds on a busy machine.
  return { env: { S3_URL: url, S3_ACCESS_KEY_ID: accessKey, S3_SECRET_ACCESS_KEY: secretKey, S3_TIMEOUT: '60' }, stop };
}

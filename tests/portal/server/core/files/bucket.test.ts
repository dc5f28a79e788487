import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../../../../portal/server/core/config.ts';
import { nextNumber } from '../../../../../portal/server/core/db/counters.ts';
import { inTransaction } from '../../../../../portal/server/core/db/transaction.ts';
import { storeFile } from '../../../../../portal/server/core/files/files.ts';
import { openStore } from '../../../../../portal/server/core/files/store.ts';
import { failingOutside } from '../../../../../portal/server/core/outside.ts';
import { emptyPlace, openTestServer } from '../../../../support/server.ts';

/** A bucket as S3 shows it to a key without ListBucket. The one that checks signatures is in processes.test.ts. */
async function bucket() {
  const objects = new Map();
  const state = { resets: 0, silent: false, mayRead: true, calls: 0 };
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    state.calls++;
    if (state.silent) return;
    await state.held;
    if (state.resets-- > 0) return request.socket.resetAndDestroy();
    if (method === 'PUT') objects.set(url, await buffer(request));
    if (method === 'DELETE') objects.delete(url);
    if (method !== 'GET') return response.end();
    if (state.mayRead && objects.has(url)) return response.end(objects.get(url));
    response.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const env = {
    S3_URL: `http://127.0.0.1:${server.address().port}/b`,
    S3_ACCESS_KEY_ID: 'a',
    S3_SECRET_ACCESS_KEY: 'b',
    S3_TIMEOUT: '60',
  };
  const config = readConfig(env, { dataDir: '' });
  return { env, config, state, objects, files: await openStore(config) };
}

const BYTES = Buffer.from('een logo');

test('without ListBucket a missing file is missing, and a file that may not be read is a fault', async () => {
  const { state, objects, files } = await bucket();
  await files.put('public/logo', BYTES);
  state.mayRead = false;
  await expect(files.get('public/logo')).rejects.toThrow('403 AccessDenied');
  state.mayRead = true;
  expect([await files.get('public/gone'), await files.get('public/logo')]).toEqual([null, BYTES]);
  expect([...objects.keys()]).toEqual(['/b/public/logo']);
});

test('a connection that resets is tried again, twice', async () => {
  const { state, files } = await bucket();
  state.resets = 2;
  await files.put('public/logo', BYTES);
  state.resets = 1;
  expect(await files.get('public/logo')).toEqual(BYTES);
  state.resets = 3;
  await expect(files.get('public/logo')).rejects.toMatchObject({ name: 'BucketError' });
});

test('a silent bucket costs one deadline, then refuses at once, and is found again by itself', async () => {
  const { config, state, objects, files } = await bucket();
  [state.silent, config.timeouts.bucketMs] = [true, 50];
  await expect(files.put('public/one', BYTES)).rejects.toThrow('does not answer');
  expect(failingOutside(config)).toEqual(['bucket']);
  [state.silent, config.timeouts.bucketMs] = [false, 2000];
  await expect(files.put('public/two', BYTES)).rejects.toThrow('does not answer');
  expect(objects.has('/b/public/two')).toBe(false);
  await vi.waitFor(() => expect(failingOutside(config)).toEqual([]), 20_000);
  await files.put('public/two', BYTES);
});

test('while a transaction waits for a slow bucket others write, and it then stores its file once', async () => {
  const { env, state, objects } = await bucket();
  const server = await openTestServer(await emptyPlace(process.env.TEST_TEMPLATE), { env });
  onTestFinished(server.stop);
  const logo = { kind: 'public', name: 'logo.png', mime: 'image/png', bytes: BYTES };
  const count = (tx) => nextNumber(tx, 'proef');
  let answer: () => void;
  state.held = new Promise((resolve) => (answer = resolve));
  const storing = inTransaction(server.services, async (tx) => [await count(tx), await storeFile(tx, logo)]);
  await vi.waitFor(() => expect(state.calls).toBe(1), 20_000);
  expect(await inTransaction(server.services, count)).toBe(1);
  answer();
  const [number, path] = await storing;
  expect([number, [...objects.keys()]]).toEqual([2, [`/b/${path}`]]);
  expect(await server.db.selectFrom('files').select('path').execute()).toEqual([{ path }]);
});

import { once } from 'node:events';
import { mkdir, readdir, utimes } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { queueDepths } from '../../../../../portal/server/core/threads/turns.ts';
import { uploadPhotos } from '../../../../../shared/api/quotes/photos.ts';
import { refusal } from '../../../../support/client.ts';
import { phonePhoto } from '../../../../support/quotes.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const FORM = 'multipart/form-data; boundary=x';
const HEAD = '--x\r\nContent-Disposition: form-data; name="files[]"; filename="a.jpg"\r\n\r\n';
const folder = () => join(server.services.config.dataDir, 'uploads');
const onDisk = () => readdir(folder());

/** An upload without a length, whose sender has yet to finish. */
function unfinished(client) {
  const headers = {
    cookie: [...client.cookies].map((cookie) => cookie.join('=')).join('; '),
    'x-xsrf-token': client.cookies.get('XSRF-TOKEN'),
    'content-type': FORM,
  };
  const call = request(server.url + uploadPhotos.path, { method: 'POST', headers, agent: false }).on('error', () => {});
  call.write(`${HEAD}half`);
  return call;
}

test('files keep their names and order, and leave the disk with the answer', async () => {
  const adviser = await server.as('adviseur');
  const names = ['Raam "zuid" 100%.txt', 'één; twee.txt'];
  const files = [new File(['tekst'], names[0]), await phonePhoto(), new File([], names[1])];
  const { paths, refused } = await adviser(uploadPhotos, { files });
  expect([paths.length, refused.map(({ name }) => name)]).toEqual([1, names]);
  expect(await onDisk()).toEqual([]);
});

test.each([
  ['nothing', '', FORM],
  ['a file that is cut off', `${HEAD}half`, FORM],
  ['a field that is cut off', '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\nhalf', FORM],
  ['a heading that is cut off', '--x\r\nContent-Dispo', FORM],
  ['another boundary', `${HEAD}a\r\n--x--`, 'multipart/form-data; boundary=y'],
  ['no boundary', `${HEAD}a\r\n--x--`, 'multipart/form-data'],
  ['JSON', '{}', 'application/json'],
])('a form of %s is a 400', async (_, body, type) => {
  const adviser = await server.as('adviseur');
  const { status } = await adviser.fetch(uploadPhotos.path, {
    method: 'POST',
    body,
    headers: { 'content-type': type },
  });
  expect([status, await onDisk()]).toEqual([400, []]);
});

test('an upload without a length is counted', async () => {
  const call = unfinished(await server.as('adviseur'));
  call.write(Buffer.alloc(65 * 2 ** 20));
  expect((await once(call, 'response'))[0].statusCode).toBe(413);
  call.destroy();
});

test("one company's stalled uploads fill only its own places, and leave nothing behind", async () => {
  const adviser = await server.as('adviseur');
  const calls = Array.from({ length: 45 }, () => unfinished(adviser));
  const [{ statusCode, headers }] = await Promise.any(calls.map((call) => once(call, 'response')));
  expect([statusCode, headers['retry-after']]).toEqual([429, expect.stringMatching(/^[2-5]$/)]);
  const files = [await phonePhoto()];
  expect((await (await server.as('monteur'))(uploadPhotos, { files })).paths).toHaveLength(1);
  expect(await onDisk()).toHaveLength(4);
  for (const call of calls) call.destroy();
  await vi.waitFor(() => expect(queueDepths().get('slow calls')).toBe(0), 20_000);
  expect(await onDisk()).toEqual([]);
});

test('what a killed process left goes after an hour', async () => {
  for (const name of ['old', 'new']) await mkdir(join(folder(), name));
  await utimes(join(folder(), 'old'), 1, 1);
  await server.runJob('clean-up');
  expect(await onDisk()).toEqual(['new']);
});

test('a picture that would take too much memory is refused by its header', async () => {
  const create = { width: 8, height: 8, channels: 3, background: 'red' };
  const bytes = await sharp({ create }).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
  const size = bytes.indexOf(Buffer.from([0xff, 0xc2])) + 5;
  bytes.writeUInt16BE(9000, size);
  bytes.writeUInt16BE(12_000, size + 2);
  const adviser = await server.as('adviseur');
  const { message } = await refusal(adviser(uploadPhotos, { files: [new File([bytes], 'groot.jpg')] }));
  expect(message).toContain('meer dan 55 megapixels (12000 × 9000)');
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { storeFile } from '../../../../portal/server/core/files/files.ts';
import { sendMail } from '../../../../portal/server/core/mail/send-mail.ts';
import { logIn } from '../../../../shared/api/accounts/session.ts';
import { listOrders } from '../../../../shared/api/orders/orders.ts';
import { priceShopLines } from '../../../../shared/api/shops/embed.ts';
import { startBucket, WEED } from '../../../support/bucket.ts';
import { refusal, visitor } from '../../../support/client.ts';
import { runLamel } from '../../../support/process.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { installation, order, sameLogin, scratch, serve } from './installation.ts';

/** Each order costs a PDF. */
const AT_ONCE = Number(process.env.AT_ONCE ?? 8);
const LAMEL_SECRET = 'the same in every process of this test';

test('two processes share logins, numbers, idempotency keys, the outbox, throttles and the catalogue', async () => {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  const lamel = await installation({ env: { LAMEL_SECRET, SMTP_URL: smtp.url } });
  const urls = (await Promise.all([lamel.serve(), lamel.serve()])).map(({ url }) => url);
  const login = await lamel.as('dealer');
  const dealers = urls.map((url) => sameLogin(login, url));
  const together = (key) =>
    Promise.all(Array.from({ length: AT_ONCE }, (_, index) => order(dealers[index % 2], key(index))));

  expect(new Set((await together(() => 'dubbel')).map(({ id }) => id)).size).toBe(1);
  const numbers = (await together((index) => `klant ${index}`)).map(({ number }) => Number(number.slice(5)));
  expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: AT_ONCE }, (_, index) => index + 2));
  expect((await dealers[1](listOrders, {})).total).toBe(AT_ONCE + 1);

  for (let count = 0; count < 21; count++)
    await sendMail(lamel.services, { to: 'a@example.com', subject: `${count}`, blocks: [] });
  const outbox = () => lamel.db.selectFrom('outbox').select(['kind', 'status']).execute();
  await vi.waitFor(async () => expect((await outbox()).filter(({ status }) => status !== 'done')).toEqual([]), 90_000);
  const mails = (await outbox()).filter(({ kind }) => kind === 'mail');
  expect(mails.length).toBeGreaterThanOrEqual(21);
  expect(smtp.received).toHaveLength(mails.length);

  await lamel.publish(smallCatalogue(100_000));
  for (const dealer of dealers) {
    const price = () => dealer(priceShopLines, { shop: 'pk_demo', lines: [smallLine()] });
    await vi.waitFor(async () => expect((await price()).totals.total_cents).toBe(100_000), 10_000);
  }

  const [first, second] = await Promise.all(urls.map(visitor));
  const guess = async (client) =>
    (await refusal(client(logIn, { email: 'dealer2@example.com', password: 'geraden' }))).status;
  while ((await guess(first)) !== 429);
  expect(await guess(second)).toBe(429);
}, 120_000);

test.runIf(process.env.TEST_DATABASE_URL)('a machine with another secret is refused', async () => {
  const lamel = await installation();
  await lamel.serve();
  const { code, output } = await runLamel(['serve', '--port', '0', '--data', await scratch()], lamel.env);
  expect([code, output]).toEqual([1, expect.stringContaining('LAMEL_SECRET is not the one')]);
});

test.runIf(WEED && process.env.TEST_DATABASE_URL)(
  'machines share files through a bucket, and a backup holds them',
  async () => {
    const bucket = await startBucket();
    onTestFinished(() => bucket.stop());
    const lamel = await installation({ env: { LAMEL_SECRET, ...bucket.env } });
    const bytes = Buffer.from('een logo');
    const path = await storeFile(lamel.services, { kind: 'public', name: 'logo.png', mime: 'image/png', bytes });
    const fetched = async ({ url }) => (await fetch(`${url}/storage/${path}`)).text();
    const other = await serve(await scratch(), lamel.env);
    expect(await fetched(other)).toBe('een logo');

    const dir = await scratch();
    expect(await runLamel(['backup', `${dir}/backup`, '--data', dir], lamel.env)).toMatchObject({ code: 0 });
    expect(await runLamel(['restore', `${dir}/backup`, '--data', dir], { LAMEL_SECRET })).toMatchObject({ code: 0 });
    expect(await fetched(await serve(dir, { LAMEL_SECRET }))).toBe('een logo');

    await lamel.services.files.remove(path);
    expect((await fetch(`${other.url}/storage/${path}`)).status).toBe(404);
    const wrong = await runLamel(['serve', '--port', '0', '--data', dir], {
      ...lamel.env,
      S3_SECRET_ACCESS_KEY: 'wrong',
    });
    expect([wrong.code, wrong.output]).toEqual([1, expect.stringMatching(/403.*S3_SECRET_ACCESS_KEY/)]);
    await bucket.stop();
    expect((await fetch(`${other.url}/storage/${path}`)).status).toBe(503);
  },
  120_000,
);

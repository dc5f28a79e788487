import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendMail } from '../../../../portal/server/core/mail/send-mail.ts';
import { listOrders } from '../../../../shared/api/orders/orders.ts';
import { getHealth, getReadiness } from '../../../../shared/api/system.ts';
import { refusal } from '../../../support/client.ts';
import { freePort } from '../../../support/process.ts';
import { relayTo } from '../../../support/relay.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { installation, order, sameLogin } from './installation.ts';

const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** Every order has its lines and its audit row, and the numbers run from 1 without a gap. Gives the customers' names. */
async function wholeOrders(db) {
  const { rows } = await sql`
    select number, customer_name, subtotal_cents,
      (select count(*) from order_lines where order_id = orders.id) as lines,
      (select count(*) from audit where subject_id = orders.id and action = 'order.placed') as audits
    from orders order by number`.execute(db);
  expect(rows.map((row) => [Number(row.number.slice(5)), row.lines, row.audits, row.subtotal_cents])).toEqual(
    rows.map((_, index) => [index + 1, 3, 1, 147_720]),
  );
  return rows.map((row) => row.customer_name);
}

test('a stop signal lets a running request end, and the process exits cleanly', async () => {
  const lamel = await installation();
  const running = await lamel.serve();
  const socket = connect(Number(new URL(running.url).port), '127.0.0.1');
  const body = JSON.stringify({ lines: [] });
  socket.write(
    `POST /api/embed/pk_demo/price HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await once(socket, 'data');
  const stopped = running.stop();
  await vi.waitFor(() => refusal(fetch(`${running.url}/healthz`)), 10_000);
  socket.write(body);
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 200/);
  expect(await stopped).toBe(0);
});

test('while SMTP is away orders go through, and each mail arrives once when it is back', async () => {
  const port = await freePort();
  const lamel = await installation({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  await order(await lamel.as('dealer'), 'Zonder post');
  await sendMail(lamel.services, { to: 'klant@example.com', subject: 'Later', blocks: [] });
  await lamel.drain();
  const smtp = await startSmtp(port);
  onTestFinished(() => smtp.stop());
  for (const _ of [1, 2]) {
    lamel.advance(60_000);
    await lamel.drain();
  }
  const queued = await lamel.db.selectFrom('outbox').select('status').where('kind', '=', 'mail').execute();
  expect(smtp.received.map(({ subject }) => subject)).toContain('Later');
  expect(queued).toEqual(smtp.received.map(() => ({ status: 'done' })));
});

test("an order's mail goes out without a PDF that keeps failing", async () => {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  const lamel = await installation({ env: { SMTP_URL: smtp.url } });
  const attachments = [{ order_id: 404, name: 'bestelling.pdf' }];
  await sendMail(lamel.services, { to: 'dealer@example.com', subject: 'Besteld', blocks: [], attachments });
  for (const expected of [[], [], [[]]]) {
    await lamel.drain();
    expect(smtp.received.map((mail) => mail.attachments)).toEqual(expected);
    lamel.advance(60_000);
  }
});

test.runIf(onPostgres)('PostgreSQL goes away in the middle of orders, and comes back', async () => {
  const lamel = await installation();
  const line = await relayTo(lamel.env.DATABASE_URL);
  onTestFinished(line.cut);
  const running = await lamel.serve({ DATABASE_URL: line.url });
  const dealer = sameLogin(await lamel.as('dealer'), running.url);
  const keys = Array.from({ length: 20 }, (_, index) => `klant ${index}`);
  const orders = keys.map((key) =>
    order(dealer, key).then(
      () => 200,
      (error) => error.status,
    ),
  );
  await Promise.race(orders);
  line.cut();
  expect(new Set([200, 503, ...(await Promise.all(orders))]).size).toBe(2);
  expect(await refusal(dealer(listOrders, {}))).toMatchObject({ status: 503 });
  expect(await refusal(dealer(getReadiness, {}))).toMatchObject({ status: 503 });
  expect(await dealer(getHealth, {})).toEqual({ status: 'ok' });

  await line.mend();
  expect(await dealer(getReadiness, {})).toEqual({ status: 'ok' });
  for (const key of keys) await order(dealer, key);
  expect((await wholeOrders(lamel.db)).sort()).toEqual(keys.sort());
});

test.runIf(onPostgres)(
  'PostgreSQL goes silent in the middle of an order, and the server recovers by itself',
  async () => {
    const lamel = await installation();
    const line = await relayTo(lamel.env.DATABASE_URL);
    onTestFinished(line.cut);
    const running = await lamel.serve({ DATABASE_URL: line.url, DATABASE_TIMEOUT: '0.7' });
    const dealer = sameLogin(await lamel.as('dealer'), running.url);
    await vi.waitFor(
      () => Promise.all([order(dealer, 'ervoor'), ...[1, 2, 3, 4].map(() => dealer(listOrders, {}))]),
      20_000,
    );

    // The order that is cut off holds the lock on the next number, and PostgreSQL never hears that it has gone.
    line.silence('insert into "order_lines"');
    const cutOff = refusal(order(dealer, 'tijdens'));
    await vi.waitFor(() => expect(line.silent).toBe(true), 20_000);
    expect(await refusal(dealer(getReadiness, {}))).toMatchObject({ status: 503, body: { failing: ['database'] } });
    expect(await cutOff).toMatchObject({ status: 503 });

    line.answerNew();
    await vi.waitFor(() => dealer(getReadiness, {}), 20_000);
    await vi.waitFor(() => order(dealer, 'tijdens'), 20_000);
    expect(await wholeOrders(lamel.db)).toEqual(['ervoor', 'tijdens']);
    expect(await running.stop()).toBe(0);
  },
  90_000,
);

test.runIf(!onPostgres && process.platform === 'linux')(
  'a full disk refuses orders, keeps reading, and recovers',
  async () => {
    const lamel = await installation();
    const running = await lamel.serve();
    const dealer = sameLogin(await lamel.as('dealer'), running.url);
    await order(dealer, 'ervoor');
    // The kernel then fails this process's writes, as it does on a full disk.
    const room = (bytes) => execFileSync('prlimit', [`--pid=${running.pid}`, `--fsize=${bytes}:`]);
    room(1);
    const refused = await refusal(order(dealer, 'erna'));
    expect([refused.status, refused.message]).toEqual([507, expect.stringContaining('opslag van de server is vol')]);
    expect((await dealer(listOrders, {})).total).toBe(1);
    room('unlimited');
    await order(dealer, 'erna');
    expect(await wholeOrders(lamel.db)).toEqual(['ervoor', 'erna']);
  },
);

test.runIf(!onPostgres)('a database that runs out of pages halfway through an order stores none of it', async () => {
  const lamel = await installation();
  const dealer = await lamel.as('dealer');
  await sql`pragma max_page_count = 1`.execute(lamel.db);
  const placed = [];
  const fill = async () => {
    for (;;) placed.push(await order(dealer, `klant ${placed.length}`));
  };
  expect(await refusal(fill())).toMatchObject({ status: 507 });
  expect(await wholeOrders(lamel.db)).toHaveLength(placed.length);
});

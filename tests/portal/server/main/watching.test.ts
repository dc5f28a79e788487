import { once } from 'node:events';
import { createServer } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inTransaction } from '../../../../portal/server/core/db/transaction.ts';
import { sendMail } from '../../../../portal/server/core/mail/send-mail.ts';
import { transmit } from '../../../../portal/server/core/mail/transport.ts';
import { enqueue } from '../../../../portal/server/core/outbox/outbox.ts';
import { writeSettings } from '../../../../portal/server/core/settings.ts';
import { areas } from '../../../../portal/server/main/areas.ts';
import { startBackground } from '../../../../portal/server/main/background.ts';
import { listOrders } from '../../../../shared/api/orders/orders.ts';
import { getReadiness } from '../../../../shared/api/system.ts';
import { relayTo } from '../../../support/relay.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const server = testServer({ catalogue: smallCatalogue(), env: { METRICS_TOKEN } });
const scrape = (token = METRICS_TOKEN) =>
  fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
const metrics = async () => (await scrape()).text();
const ready = async () => (await server.visitor())(getReadiness, {});
const MESSAGE = { from: 'a@example.com', to: 'b@example.com', text: 'Hallo' };

test('/metrics takes its token, and names routes by their pattern', async () => {
  expect((await scrape('another')).status).toBe(403);
  await (await server.as('dealer')).fetch('/api/order/987654');
  const text = await metrics();
  expect(text).toContain('lamel_request_seconds_count{method="GET",route="/api/order/:id",status="404"} 1\n');
  expect(text).toMatch(/^nodejs_eventloop_lag_p99_seconds /m);
  expect(text).toMatch(/^lamel_queue_jobs\{queue="large pdf"\} \d/m);
});

test('a mail server that hangs holds up only mail, shows, and gets its mails when it is back', async () => {
  const { services } = server;
  const smtp = await startSmtp();
  const line = await relayTo(smtp.url);
  line.silence();
  services.config.smtpUrl = line.url;
  services.config.timeouts.noticeMs = 1000;
  const other = { kind: 'other', run: vi.fn(async () => {}) };
  const stop = startBackground(services, [...areas.map(({ tasks }) => ({ tasks })), { tasks: [other] }]);
  onTestFinished(async () => {
    line.cut();
    await Promise.all([stop(), smtp.stop()]);
  });
  for (const subject of ['1', '2', '3']) await sendMail(services, { to: 'a@example.com', subject, blocks: [] });
  await enqueue(services, other, 1);
  await vi.waitFor(() => expect(other.run).toHaveBeenCalled(), 15_000);
  await vi.waitFor(async () => expect(await ready()).toEqual({ status: 'degraded', failing: ['mail'] }), 15_000);
  expect(await metrics()).toContain('lamel_outbox_due{kind="mail"} 1\n');

  line.cut();
  await vi.waitFor(async () => expect(await metrics()).toContain('lamel_failed_mails 3\n'), 15_000);
  expect(await metrics()).toContain('lamel_failing{service="mail"} 1\n');
  line.answerNew();
  await line.mend();
  server.advance(60_000);
  services.signals.emit('outbox');
  await vi.waitFor(async () => expect(await metrics()).toContain('lamel_failed_mails 0\n'), 15_000);
  expect([smtp.received.length, await ready()]).toEqual([3, { status: 'ok' }]);
}, 90_000);

test('a mail server that only trickles is given up too', async () => {
  const trickling = createServer((socket) => {
    socket.on('error', () => {}).write('220 Hallo\r\n');
    const timer = setInterval(() => socket.write('250-even geduld\r\n'), 5);
    socket.on('close', () => clearInterval(timer));
  });
  await once(trickling.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void trickling.close());
  const config = { timeouts: { mailMs: 100 } };
  await expect(transmit(config, `smtp://127.0.0.1:${trickling.address().port}`, MESSAGE)).rejects.toThrow();
});

test('smtps is encrypted from the start, and checks the certificate', async () => {
  const secured = [];
  const onData = (stream, session, done) => stream.resume().on('end', () => done(void secured.push(session.secure)));
  const smtp = new SMTPServer({
    secure: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onData,
  });
  await once(smtp.on('error', () => {}).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => smtp.close());
  const [config, url] = [{ timeouts: { mailMs: 20_000 } }, `smtps://127.0.0.1:${smtp.server.address().port}`];
  await expect(transmit(config, url, MESSAGE)).rejects.toThrow('certificate');
  await transmit(config, `${url}?tls.rejectUnauthorized=false`, MESSAGE);
  expect(secured).toEqual([true]);
});

test('calls that read go on during a long transaction, and do not see it', async () => {
  const dealer = await server.as('dealer');
  const stored = () => server.db.selectFrom('settings').select('value').where('key', '=', 'proef').execute();
  await inTransaction(server.services, async (tx) => {
    await writeSettings(tx, { proef: 'ja' });
    expect([(await dealer(listOrders, {})).total, await stored()]).toEqual([0, []]);
  });
  expect(await stored()).toEqual([{ value: 'ja' }]);
});

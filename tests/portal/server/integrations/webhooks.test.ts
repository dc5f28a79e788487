import { Webhook } from 'standardwebhooks';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inTransaction } from '../../../../portal/server/core/db/transaction.ts';
import { DAY, HOUR } from '../../../../portal/server/core/services.ts';
import { texts } from '../../../../portal/server/integrations/texts.ts';
import { areas } from '../../../../portal/server/main/areas.ts';
import { startBackground } from '../../../../portal/server/main/background.ts';
import { changeStatus } from '../../../../portal/server/orders/change-status.ts';
import { adminIntegrations, dealerIntegrations as api } from '../../../../shared/api/integrations/integrations.ts';
import { cancelOrder } from '../../../../shared/api/orders/orders.ts';
import { EVENTS, openTo } from '../../../../shared/api/scopes.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { startReceiver } from '../../../support/integrations.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { lead } from '../main/access/records/leads.ts';
import { order } from '../main/access/records/orders.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
let receiver: Awaited<ReturnType<typeof startReceiver>>;
let owner: Awaited<ReturnType<typeof server.as>>;

beforeEach(async () => {
  server.services.config.webhooks = { privateRanges: ['127.0.0.1/32'], timeoutMs: 10_000 };
  receiver = await startReceiver();
  owner = await server.as('adviseur');
});
afterEach(async () => {
  await server.db.deleteFrom('webhooks').execute();
  await receiver.stop();
});

const hook = (events = ['order.placed'], url = receiver.url) => owner(api.createWebhook, { url, events });

async function logOf({ id }) {
  await server.drain();
  return (await (await server.as('adviseur'))(api.listDeliveries, { id })).data;
}

test("each party gets its own events, which the standard's verifier accepts", async () => {
  const listen = async (who, calls) => {
    const settings = { url: `${receiver.url}/${who}`, events: openTo(EVENTS, calls.party) };
    const verifier = new Webhook((await (await server.as(who))(calls.createWebhook, settings)).secret);
    return () =>
      receiver.got.flatMap(({ path, body, headers }) => (path === `/${who}` ? [verifier.verify(body, headers)] : []));
  };
  const own = await listen('dealer', api);
  const others = await listen('dealer2', api);
  const makers = await listen('beheer', adminIntegrations);
  const placed = await order({ owner });
  await owner(cancelOrder, placed);
  const asked = await lead({ owner });
  const quote = await acceptedQuote(owner);
  await server.drain();

  const { company: company_id } = server.ids;
  expect(own().slice(0, 3)).toMatchObject([
    { type: 'order.placed', data: { ...placed, company_id, status: 'Nieuw' } },
    { type: 'order.status_changed', data: { ...placed, status: 'Geannuleerd', previous_status: 'Nieuw' } },
    { type: 'lead.created', data: asked },
  ]);
  const accepted = own().find(({ type }) => type === 'quote.accepted');
  expect(accepted.data).toMatchObject({ id: quote.id, number: quote.number, total_cents: quote.totals.total_cents });
  expect(makers().map(({ type }) => type)).toEqual(['order.placed', 'order.status_changed', 'order.placed']);
  expect(others()).toEqual([]);
  expect(JSON.stringify(receiver.got)).not.toContain('Jansen');

  const nosy = { url: receiver.url, events: ['lead.created'] };
  expect((await refusal((await server.as('beheer'))(adminIntegrations.createWebhook, nosy))).status).toBe(422);
});

test('a change that rolls back, an event not asked for and a paused webhook send nothing', async () => {
  const { id } = await hook(['order.status_changed']);
  const placed = await order({ owner });
  const failing = inTransaction(server.services, async (tx) => {
    await changeStatus(tx, null, { ...placed, status: 'Bevestigd', companyId: null });
    throw new Error('Later step');
  });
  await expect(failing).rejects.toThrow('Later step');
  await owner(api.updateWebhook, { id, url: receiver.url, events: ['order.status_changed'], active: false });
  await owner(cancelOrder, placed);
  expect(await logOf({ id })).toEqual([]);
});

test('after a new secret the old one verifies for a day', async () => {
  const { id, secret: old } = await hook();
  const { secret } = await owner(api.renewSecret, { id });
  async function verifies() {
    await (await server.as('adviseur'))(api.ping, { id });
    await server.drain();
    const { body, headers } = receiver.got.at(-1);
    const sent = new Date(headers['webhook-timestamp'] * 1000);
    const signatures = headers['webhook-signature'].split(' ');
    return [old, secret].map((key) => signatures.includes(new Webhook(key).sign(headers['webhook-id'], sent, body)));
  }
  expect(await verifies()).toEqual([true, true]);
  const { body, headers } = receiver.got[0];
  for (const key of [old, secret]) expect(new Webhook(key).verify(body, headers)).toMatchObject({ type: 'ping' });
  server.advance(DAY);
  expect(await verifies()).toEqual([false, true]);
});

test('a redirect is not followed, and a silent receiver is given up on', async () => {
  const { id } = await hook();
  receiver.answer = (response) => response.writeHead(307, { location: `${receiver.url}/elders` }).end();
  await owner(api.ping, { id });
  expect(await logOf({ id })).toMatchObject([{ event: 'ping', status: 'failed', outcome: texts.answered(307) }]);
  expect(receiver.got.map(({ path }) => path)).toEqual(['/']);
  receiver.answer = () => {};
  server.services.config.webhooks.timeoutMs = 50;
  await owner(api.ping, { id });
  expect((await logOf({ id }))[0]).toMatchObject({ status: 'failed', outcome: texts.timedOut });
});

test('the address is checked when connecting, by number or by name', async () => {
  const hooks = [await hook(), await hook(undefined, `https://localhost:${receiver.port}`)];
  const named = await hook(undefined, `http://localhost:${receiver.port}`);
  await owner(api.ping, { id: named.id });
  expect(await logOf(named)).toMatchObject([{ status: 'delivered' }]);
  server.services.config.webhooks.privateRanges = [];
  for (const { id } of hooks) {
    await owner(api.ping, { id });
    expect(await logOf({ id })).toMatchObject([{ status: 'failed', outcome: texts.privateAddress }]);
  }
  expect(receiver.got).toHaveLength(1);
  expect((await refusal(hook())).errors).toEqual({ url: [texts.privateAddress] });
});

test('a receiver that hangs holds up no mail and no other receiver', async () => {
  const held = [];
  receiver.answer = (response) => held.push(response);
  server.services.config.webhooks.timeoutMs = 120_000;
  const { id } = await hook();
  for (let count = 0; count < 6; count++) await owner(api.ping, { id });
  const other = await startReceiver();
  await hook(undefined, other.url);
  const stop = startBackground(
    server.services,
    areas.map(({ tasks }) => ({ tasks })),
  );
  try {
    await vi.waitFor(() => expect(held).toHaveLength(1), 20_000);
    await order({ owner });
    const mails = server.db.selectFrom('outbox').select('id').where('kind', '!=', 'webhook');
    await vi.waitFor(async () => expect(await mails.where('status', '=', 'pending').execute()).toEqual([]), 20_000);
    await vi.waitFor(() => expect(other.got).toHaveLength(1), 20_000);
    expect(held).toHaveLength(1);
  } finally {
    const stopping = stop();
    for (const response of held) response.end();
    await Promise.all([stopping, other.stop()]);
  }
}, 60_000);

const mailedAbout = async (words) =>
  (await server.mails()).filter(({ subject }) => subject.includes(words)).map(({ to }) => to);

test('a 410 pauses the webhook, and its owner is told once', async () => {
  const { id } = await hook();
  const desk = await server.as('beheer');
  await desk(adminIntegrations.createWebhook, { url: receiver.url, events: ['order.placed'] });
  receiver.answer = (response) => response.writeHead(410).end();
  await order({ owner });
  await order({ owner });
  expect(await logOf({ id })).toMatchObject([
    { status: 'failed', attempts: 0 },
    { status: 'failed', outcome: 'HTTP 410' },
  ]);
  expect(receiver.got).toHaveLength(2);
  expect((await owner(api.overview, {})).webhooks).toMatchObject([{ active: false }]);
  expect((await mailedAbout('is gepauzeerd')).sort()).toEqual([
    'adviseur@example.com',
    'beheer@example.com',
    'dealer@example.com',
  ]);
});

test.each([
  ['seconds', () => '3600'],
  ['a date', () => new Date(server.services.now().getTime() + HOUR).toUTCString()],
])('a Retry-After in %s holds back all messages to that receiver until then', async (_, header) => {
  const { id } = await hook();
  receiver.answer = (response) => response.writeHead(429, { 'retry-after': header() }).end();
  await order({ owner });
  await order({ owner });
  await server.drain();
  receiver.answer = (response) => response.end();
  server.advance(HOUR / 2);
  await server.drain();
  expect(receiver.got).toHaveLength(1);
  server.advance(HOUR / 2);
  expect(await logOf({ id })).toMatchObject([{ status: 'delivered' }, { status: 'delivered' }]);
});

test('a failure is retried under the same id until the outbox gives up, and can be resent', async () => {
  const { id } = await hook();
  receiver.answer = (response) => response.writeHead(503).end();
  await order({ owner });
  expect(await logOf({ id })).toMatchObject([{ status: 'pending', attempts: 1, outcome: 'HTTP 503' }]);
  expect(await mailedAbout('komt niet aan')).toEqual([]);
  for (let day = 0; day < 12; day++) {
    server.advance(DAY);
    await server.drain();
  }
  const [delivery] = await logOf({ id });
  expect(delivery).toMatchObject({ status: 'failed', attempts: 11 });
  expect((await mailedAbout('komt niet aan')).sort()).toEqual(['adviseur@example.com', 'dealer@example.com']);
  receiver.answer = (response) => response.end();
  await (await server.as('dealer'))(api.resend, { id: delivery.id });
  expect(await logOf({ id })).toMatchObject([{ status: 'delivered', attempts: 12 }]);
  expect(new Set(receiver.got.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  server.advance(30 * DAY);
  await server.runJob('webhook-log');
  expect(await logOf({ id })).toEqual([]);
});

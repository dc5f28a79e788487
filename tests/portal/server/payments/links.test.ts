import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../../../portal/server/core/config.ts';
import { DAY, HOUR, MINUTE } from '../../../../portal/server/core/services.ts';
import { baseUrl, receivesWebhooks } from '../../../../portal/server/payments/multisafepay.ts';
import { handOverAssembly } from '../../../../shared/api/assembly/assembly.ts';
import { releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import * as online from '../../../../shared/api/payments/online.ts';
import {
  getPaymentStatus,
  recordPayment,
  refundPayment,
  startPayment,
} from '../../../../shared/api/payments/payments.ts';
import { openSimulatedLink, refundSimulatedOrder } from '../../../../shared/api/payments/simulator.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { refusal } from '../../../support/client.ts';
import { giveTerminal, giveWebsiteKey, SIGNATURE, WEBSITE_KEY } from '../../../support/closing.ts';
import { DOWN, TOTAL } from './counter.ts';
import { DEPOSIT, sofa } from './sofa.ts';

blankPdfs();

const { server, adviser, logIn, signed, paid, started, play, ledger, later, onLine, told, pageOf } = sofa();

const real = fetch;
const refuse = (error_code: number) => async () =>
  Response.json({ success: false, data: {}, error_code, error_info: 'No' }, { status: 400 });
const statuses = async (id: number) => (await ledger(id)).payments.map(({ status }) => status);
const returns = async (payment) =>
  (await payment()).returns.map(({ status, amount_cents }) => `${status} ${amount_cents}`);
/** Rewrites what the provider says of an order. */
const saying = (change) => async (pass) => {
  const { data } = await (await pass()).json();
  return Response.json({ success: true, data: { ...data, ...change(data) } });
};

describe('a payment link', () => {
  test('takes the deposit and then the balance, as the documentation asks for it', async () => {
    const sale = await signed();
    expect((await server.mails()).findLast(({ to }) => to === 'klant@example.com').blocks).toContainEqual({
      button: 'Betaal online',
      url: sale.pay_url,
    });
    const sent = [];
    onLine({ start: (pass, { body }, url) => sent.push([url.search, JSON.parse(body)]) && pass() });
    const link = await sale.tap();
    expect(await sale.tap()).toBe(link);
    const back = `${sale.pay_url}?betaling=terug`;
    expect(sent).toEqual([
      [
        `?api_key=${WEBSITE_KEY}`,
        {
          ...{ type: 'paymentlink', order_id: link, currency: 'EUR', amount: DEPOSIT, days_active: 2 },
          ...{ description: `Aanbetaling offerte ${sale.number}`, customer: { locale: 'nl_NL' } },
          payment_options: {
            ...{ notification_url: `${server.url}/api/pos-payment/webhook`, notification_method: 'POST' },
            ...{ redirect_url: back, cancel_url: back },
          },
        },
      ],
    ]);
    expect(await sale.sees(online.checkCustomerLedger)).toMatchObject({ paid_cents: 0, attempt: 'open' });
    expect((await refusal(adviser(getPaymentStatus, { transaction_id: link }))).status).toBe(404);
    await play(link, 'completed');
    expect(await sale.sees()).toMatchObject({ attempt: 'paid', due: { kind: 'balance', cents: TOTAL - DEPOSIT } });
    await play(await sale.tap(), 'completed', { silent: true });
    await later(10_000);
    expect(await sale.sees()).toMatchObject({ balance_cents: 0, due: null });
    expect(await told(sale)).toEqual([
      'Online betaling ontvangen voor offerte N: De klant heeft € 300,00 betaald. Er staat nog € 693,00 open.',
      'Online betaling ontvangen voor offerte N: De klant heeft € 693,00 betaald. Er staat niets meer open.',
    ]);
  });

  test('is not given to a page left open, once the deposit was paid without a webhook', async () => {
    const sale = await signed({ measuring_pending: true });
    const shown = await sale.sees();
    await play(await sale.tap(), 'completed', { silent: true });
    expect((await refusal(sale.tap(shown))).status).toBe(409);
    expect(await sale.sees()).toMatchObject({ paid_cents: DEPOSIT, due: null });
    await adviser(releaseOrder, { id: sale.order_id });
    expect((await sale.sees()).due).toEqual({ kind: 'balance', cents: TOTAL - DEPOSIT });
    expect((await refusal(sale.customer(online.getCustomerLedger, { token: `${sale.token}x` }))).status).toBe(404);
  });

  test('that was given up is replaced, and still booked when it is paid after all; one under review holds the next back', async () => {
    const sale = await signed();
    const first = await sale.tap();
    await play(first, 'cancelled');
    expect((await sale.sees()).attempt).toBe('unpaid');
    expect(await sale.tap()).not.toBe(first);
    await play(first, 'uncleared');
    expect((await refusal(sale.tap())).message).toMatch(/nog gecontroleerd/);
    await play(first, 'completed');
    await later(1);
    expect(await statuses(sale.id)).toEqual(['completed', 'cancelled']);
    expect((await sale.sees()).attempt).toBe('paid');
  });

  test('blocks no other payment and is closed by it; a deposit paid twice is offered for refund', async () => {
    const sale = await signed();
    const link = await sale.tap();
    await giveTerminal(server);
    await play((await adviser(startPayment, { order_id: sale.id, amount_cents: DEPOSIT })).transaction_id, 'completed');
    await later(1);
    expect(await pageOf(openSimulatedLink, link)).toContain('al gebruikt of verlopen');
    await play(link, 'completed');
    const { surplus } = await ledger(sale.id);
    expect(surplus.cents).toBe(DEPOSIT);
    expect((await told(sale)).at(-1)).toMatch(/^Controleer de online betaling.*300,00 dubbel betaald/);
    await adviser(refundPayment, { id: surplus.payment_id, amount_cents: DEPOSIT, refundable_cents: DEPOSIT });
    expect(await ledger(sale.id)).toMatchObject({ paid_cents: DEPOSIT, surplus: null });
  });

  test('that comes on top of a transfer leaves exactly the excess to refund', async () => {
    const sale = await signed();
    const link = await sale.tap();
    await adviser(recordPayment, { id: sale.id, method: 'transfer', amount_cents: TOTAL - 100 });
    await play(link, 'completed');
    expect(await ledger(sale.id)).toMatchObject({ balance_cents: 100 - DEPOSIT, surplus: { cents: DEPOSIT - 100 } });
  });

  test('fails in time when the provider hangs, and holds up nothing else', async () => {
    const sale = await signed();
    const { terminal } = server.services.config;
    const usual = terminal.timeoutMs;
    onTestFinished(() => void Object.assign(terminal, { timeoutMs: usual }));
    terminal.timeoutMs = 50;
    onLine({
      async start(_, { signal }) {
        await Promise.all([
          once(signal, 'abort'),
          adviser(recordPayment, { id: sale.id, method: 'cash', amount_cents: 1 }),
        ]);
        throw signal.reason;
      },
    });
    expect(await refusal(sale.tap())).toMatchObject({
      status: 503,
      message: expect.stringMatching(/niets afgeschreven/),
    });
    expect(await statuses(sale.id)).toEqual(['failed', 'completed']);
  });

  test('whose key is refused tells the adviser once', async () => {
    const sale = await signed();
    await giveWebsiteKey(server, 'fout-0123456789');
    for (const _ of [1, 2]) expect((await refusal(sale.tap())).status).toBe(503);
    expect(await told(sale)).toEqual([
      expect.stringMatching(/^De klant kan offerte N niet online betalen.*API-sleutel/),
    ]);
  });
});

test('the website key is tried, stored encrypted and never shown; with a test key only trials are made, which never count', async () => {
  const sale = await signed();
  expect((await refusal(adviser(online.startTrialPayment, { id: sale.id }))).status).toBe(409);
  for (const api_key of ['', 'fout-0123456789'])
    expect((await refusal(adviser(online.saveWebsiteKey, { api_key }))).errors).toHaveProperty('api_key');
  const key = 'proefsleutel-0123wxyz';
  expect(await adviser(online.saveWebsiteKey, { api_key: ` ${key}\n`, test: true })).toEqual({
    key_ends_in: 'wxyz',
    test: true,
    simulated: true,
    webhooks: false,
  });
  expect((await sale.sees()).online).toBe(false);
  expect((await refusal(sale.tap())).status).toBe(409);
  await play((await adviser(online.startTrialPayment, { id: sale.id })).payment_url.split('/').at(-1), 'completed');
  const { payments, paid_cents } = await ledger(sale.id);
  expect([paid_cents, payments]).toMatchObject([0, [{ status: 'completed', test: true, refundable_cents: 100 }]]);
  await adviser(online.removeWebsiteKey, {});
  await adviser(refundPayment, { id: payments[0].id, amount_cents: 40, refundable_cents: 100 });
  expect(await ledger(sale.id)).toMatchObject({ paid_cents: 0, pay_url: null, payments: [{ refundable_cents: 60 }] });
  for (const table of ['website_keys', 'payments', 'simulated_orders', 'audit'])
    expect(JSON.stringify(await server.db.selectFrom(table).selectAll().execute())).not.toContain(key);
  expect(baseUrl(readConfig({}, { dataDir: 'data' }), true)).toBe('https://testapi.multisafepay.com/v1/json');
  expect(baseUrl(server.services.config, true)).toContain(server.url);
});

test.each([
  ['https://portaal.example.com', true],
  ['https://portaal.example.com:443', true],
  ['https://portaal.example.com:8443', false],
  ['http://portaal.example.com', false],
  ['https://localhost', false],
  ['https://192.168.1.5', false],
  ['', false],
])('webhooks can reach %s: %s', (PUBLIC_URL, expected) => {
  expect(receivesWebhooks(readConfig({ PUBLIC_URL }, { dataDir: 'data' }))).toBe(expected);
});

describe('a refund', () => {
  test('goes in parts, never as 0 or above what is left, and once however it is repeated', async () => {
    const { id, payment, refund } = await paid();
    const sent = [];
    onLine({ refund: (pass, { body }) => sent.push(JSON.parse(body).amount) && pass() });
    for (const cents of [0, -1, DEPOSIT + 1])
      expect((await refusal(refund(cents))).errors).toHaveProperty('amount_cents');
    const twins = await Promise.all([1, 2].map(() => refund(5_000, DEPOSIT, 'dubbel')));
    expect(twins[0].id).toBe(twins[1].id);
    expect((await refusal(refund(5_000))).status).toBe(409);
    const rivals = await Promise.allSettled([1, 2].map(() => refund(5_000, 25_000)));
    expect(rivals.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await ledger(id)).balance_cents).toBe(TOTAL - 20_000);
    await refund(20_000, 20_000);
    expect(sent).toEqual([5_000, 5_000, 20_000]);
    expect(await payment()).toMatchObject({
      status: 'refunded',
      received_cents: DEPOSIT,
      paid_cents: 0,
      refundable_cents: 0,
    });
  });

  test('whose answer is lost is found among the related transactions, and not sent again', async () => {
    const { link, payment, refund } = await paid();
    onLine({
      refund: (pass) =>
        pass()
          .then(() => onLine({ status: DOWN }))
          .then(DOWN),
    });
    expect((await refund(5_000, DEPOSIT, 'kwijt')).status).toBe('starting');
    expect((await refund(5_000, DEPOSIT, 'kwijt')).status).toBe('starting');
    expect((await refusal(refund(5_000, 25_000))).status).toBe(503);
    onLine({});
    await later(MINUTE);
    expect(await returns(payment)).toEqual(['reserved 5000']);
    // All that the provider has left.
    await play(link, 'refunded');
    expect(await returns(payment)).toEqual(['reserved 5000', 'reserved 25000']);
  });

  test('that never arrived blocks the next until that is plain; if it arrives after all, it counts', async () => {
    const sale = await paid();
    let arrive: () => Promise<Response>;
    onLine({
      refund(pass) {
        arrive = pass;
        return DOWN();
      },
    });
    await sale.refund(5_000);
    expect((await refusal(sale.refund(1_000, 25_000))).message).toMatch(/nog niet bevestigd/);
    await later(10 * MINUTE);
    expect((await told(sale)).at(-1)).toMatch(/^Terugbetaling mislukt/);
    await arrive();
    expect((await refusal(sale.refund(5_000))).message).toMatch(/intussen nog €\s250,00/);
    expect(await returns(sale.payment)).toEqual(['failed 5000', 'reserved 5000']);
  });

  test('that is refused names the cause, and can be tried again under the same key', async () => {
    const { payment, refund } = await paid();
    onLine({ refund: refuse(1034) });
    expect((await refusal(refund(5_000, DEPOSIT, 'nogmaals'))).message).toBe('MultiSafepay meldt: No (1034).');
    onLine({});
    await refund(5_000, DEPOSIT, 'nogmaals');
    expect(await returns(payment)).toEqual(['failed 5000', 'reserved 5000']);
  });

  test.each([
    ['leaves a reserved one out of its total', () => ({ amount_refunded: 0 })],
    ['lists none', () => ({ related_transactions: null })],
    [
      'lists another attempt too',
      (data) => ({
        related_transactions: [
          { transaction_id: 1, amount: DEPOSIT, status: 'completed' },
          ...data.related_transactions,
        ],
      }),
    ],
  ])('counts once when the provider %s', async (_, change) => {
    const { payment, refund } = await paid();
    await refund(5_000);
    onLine({ status: saying(change) });
    expect((await refusal(refund(1, 1))).message).toMatch(/250,00/);
    expect(await returns(payment)).toEqual(['reserved 5000']);
  });

  test('of 0 at the simulator gives everything back, as it does at the provider', async () => {
    const { link, payment, refund } = await paid();
    await adviser(refundSimulatedOrder, { order_id: link, api_key: WEBSITE_KEY, currency: 'EUR', amount: 0 });
    expect((await refusal(refund(1))).status).toBe(409);
    expect((await payment()).status).toBe('refunded');
  });
});

describe('money that goes back', () => {
  test.each(['void', 'chargeback', 'chargedback'])(
    'as %s reopens the balance and tells the adviser',
    async (spelling) => {
      const sale = await paid();
      await sale.refund(5_000);
      await play(sale.link, spelling);
      expect(await sale.payment()).toMatchObject({ status: 'charged_back', paid_cents: 0, refundable_cents: 0 });
      expect((await told(sale)).slice(1)).toEqual([
        'Terugboeking op offerte N: De bank van de klant heeft € 250,00 teruggeboekt (chargeback). Er staat nog € 993,00 open.',
      ]);
      expect((await sale.sees()).due).toEqual({ kind: 'deposit', cents: DEPOSIT });
    },
  );

  test('comes back when a refund is cancelled, or a chargeback reversed', async () => {
    const sale = await paid();
    await sale.refund(DEPOSIT);
    for (const deed of ['refund_cancelled', 'chargeback', 'completed']) await play(sale.link, deed);
    expect(await sale.payment()).toMatchObject({ status: 'completed', paid_cents: DEPOSIT, refundable_cents: DEPOSIT });
    expect((await told(sale)).slice(1).map((mail) => mail.split(' op offerte')[0])).toEqual([
      'Terugbetaling geannuleerd',
      'Terugboeking',
      'Terugboeking vervallen',
    ]);
  });

  test('is not undone by an answer that was under way', async () => {
    const { link, payment, refund } = await paid();
    onLine({
      async status(pass) {
        const stale = await pass();
        onLine({});
        await play(link, 'chargeback');
        return stale;
      },
    });
    expect((await refusal(refund(5_000))).status).toBe(409);
    expect(await returns(payment)).toEqual([`completed ${DEPOSIT}`]);
  });

  // From here on the clock moves by days.
  const afterDays = async (days: number, id: number) => {
    await server.db.updateTable('payments').set({ check_at: null }).where('quote_id', '!=', id).execute();
    await later(days * DAY);
    await logIn();
  };

  test('without a webhook is found on the slow schedule, under a key that has changed since', async () => {
    const { id, transaction_id } = await started();
    await play(transaction_id, 'completed');
    await giveTerminal(server, 'de-nieuwe-sleutel');
    await play(transaction_id, 'void', { silent: true });
    await later(HOUR / 2);
    expect(await statuses(id)).toEqual(['completed']);
    await afterDays(1, id);
    expect(await ledger(id)).toMatchObject({ balance_cents: TOTAL, payments: [{ status: 'charged_back' }] });
  });

  test('under a revoked key is shown as unchecked, until the new key is entered', async () => {
    const sale = await paid();
    await play(sale.link, 'chargeback', { silent: true });
    onLine({
      status: (_, __, url) =>
        url.search.includes('opvolger') ? real(url.href.replace('opvolger-0123456', WEBSITE_KEY)) : refuse(1032)(),
    });
    await afterDays(1, sale.id);
    expect(await sale.payment()).toMatchObject({ status: 'completed', key_refused: true });
    expect((await refusal(sale.refund(1))).message).toMatch(/geen van je sleutels/);
    await giveWebsiteKey(server, 'opvolger-0123456');
    await afterDays(1, sale.id);
    expect(await sale.payment()).toMatchObject({ status: 'charged_back', key_refused: false });
  });

  test('is watched for two years; a link expires, and a transfer on it is booked two months later', async () => {
    const sale = await signed();
    const link = await sale.tap();
    onLine({ status: refuse(1006) });
    await afterDays(3, sale.id);
    expect(await statuses(sale.id)).toEqual(['expired']);
    onLine({});
    await play(link, 'completed', { silent: true });
    await afterDays(55, sale.id);
    expect(await statuses(sale.id)).toEqual(['completed']);
    const stored = server.db.selectFrom('payments').select(['check_at', 'api_key']).where('transaction_id', '=', link);
    await afterDays(660, sale.id);
    expect((await stored.executeTakeFirst()).api_key).not.toBeNull();
    await afterDays(14, sale.id);
    expect(await stored.executeTakeFirst()).toEqual({ check_at: null, api_key: null });
  });
});

test("the handover's mail offers the balance, on a page that stays open until a month after it is paid", async () => {
  await giveWebsiteKey(server);
  const { id, order_id, quote } = await assemblyOrder(adviser, server.ids.users.monteur);
  await (await server.as('beheer'))(updateDeskOrder, { id: order_id, status: 'Geleverd' });
  server.advance(60 * DAY);
  await (await server.as('monteur'))(handOverAssembly, { id, name: 'D. Şahin', signature: SIGNATURE });
  const { blocks } = (await server.mails()).at(-1);
  expect(blocks.at(-3)).toMatch(/^Er staat nog €\s993,00 open/);
  const [token, customer] = [blocks.at(-2).url.split('/').at(-1), await server.visitor()];
  const owed = { token, amount_cents: quote.total_cents, balance_cents: quote.total_cents };
  const { payment_url } = await customer(online.payOnline, owed);
  const paying = await fetch(`${payment_url}?status=completed`, { method: 'POST', redirect: 'manual' });
  expect(paying.headers.get('location')).toBe(`${blocks.at(-2).url}?betaling=terug`);
  expect((await customer(online.getCustomerLedger, { token })).balance_cents).toBe(0);
  server.advance(31 * DAY);
  expect((await refusal(customer(online.getCustomerLedger, { token }))).status).toBe(410);
});

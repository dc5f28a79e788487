import { expect, test } from 'vitest';
import { readConfig } from '../../../../portal/server/core/config.ts';
import { MINUTE } from '../../../../portal/server/core/services.ts';
import { baseUrl } from '../../../../portal/server/payments/multisafepay.ts';
import { simulatorRoutes } from '../../../../portal/server/payments/simulator.ts';
import { CONFIRM_LOGIN } from '../../../../shared/api/access.ts';
import { getDetails } from '../../../../shared/api/accounts/account.ts';
import {
  confirmQuote,
  getClosing,
  SIGNATURES_REQUIRED,
  saveSignatures,
} from '../../../../shared/api/closing/closing.ts';
import * as api from '../../../../shared/api/payments/payments.ts';
import * as terminals from '../../../../shared/api/payments/terminal.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH, giveTerminal, TERMINAL_KEY } from '../../../support/closing.ts';
import { environment } from '../../../support/process.ts';
import { readyQuote } from '../../../support/quotes.ts';
import { counter, TOTAL } from './counter.ts';

blankPdfs();

const { server, adviser, sale, started, play, statusOf, ledger, onLine } = counter();

test('the key is taken as pasted, stored encrypted and never shown; without a terminal nothing starts', async () => {
  const { id } = await acceptedQuote(adviser);
  expect((await refusal(adviser(api.startPayment, { order_id: id }))).message).toBe(api.NO_TERMINAL);
  expect((await refusal(adviser(terminals.saveTerminal, { terminal_id: 'T1' }))).errors).toHaveProperty('api_key');
  const key = '0123456789abcdef0123456789abcdef0123wxyz';
  const saved = await adviser(terminals.saveTerminal, { terminal_id: ' 0000004C ', api_key: `\u200b${key}\n` });
  expect(saved).toEqual({ terminal_id: '0000004C', key_ends_in: 'wxyz', simulated: true, webhooks: false });
  expect((await adviser(getDetails, {})).user.terminal_id).toBe('0000004C');
  await adviser(api.startPayment, { order_id: id });
  for (const table of ['terminals', 'payments', 'simulated_orders', 'audit', 'idempotency_keys'])
    expect(JSON.stringify(await server.db.selectFrom(table).selectAll().execute())).not.toContain(key);
  expect((await (await server.as('dealer2'))(terminals.getTerminal, {})).terminal_id).toBeNull();

  const [desk, company] = [await server.as('beheer'), { id: server.ids.company }];
  expect(await desk(terminals.saveDealerTerminal, { ...company, terminal_id: 'T2', api_key: '' })).toEqual({
    ...saved,
    terminal_id: 'T2',
  });
  await desk(terminals.saveDealerTerminal, { ...company, terminal_id: '' });
  expect(await desk(terminals.getDealerTerminal, company)).toMatchObject({ terminal_id: null, key_ends_in: null });
  server.advance(11 * MINUTE);
  expect((await refusal(adviser(terminals.saveTerminal, { terminal_id: 'T3', api_key: key }))).status).toBe(
    CONFIRM_LOGIN,
  );
});

test('a sale at the terminal: both signatures, start, status, and the confirmation after it', async () => {
  const terminal_id = await giveTerminal(server);
  const { id, number } = await readyQuote(adviser);
  expect((await refusal(adviser(api.startPayment, { order_id: 999_999 }))).message).toBe(
    'Geen geldige offerte gevonden',
  );
  expect((await refusal(adviser(api.startPayment, { order_id: id }))).message).toBe(SIGNATURES_REQUIRED);
  await adviser(saveSignatures, { id, ...BOTH });
  const sent = [];
  onLine({
    start(pass, { body }, url) {
      sent.push([url.search, JSON.parse(body)]);
      return pass();
    },
  });
  const { transaction_id, ...answer } = await adviser(api.startPayment, { order_id: id });
  expect(answer).toMatchObject({
    status: 'succes',
    order_id: id,
    message: `POS betaling gestart. Transactie ID: ${transaction_id}`,
  });
  expect(sent).toEqual([
    [
      `?api_key=${TERMINAL_KEY}`,
      {
        ...{ type: 'redirect', gateway: '', order_id: transaction_id, currency: 'EUR', amount: TOTAL },
        description: `Offerte ${number}`,
        gateway_info: { terminal_id },
        payment_options: { notification_url: `${server.url}/api/pos-payment/webhook`, notification_method: 'POST' },
      },
    ],
  ]);
  await play(transaction_id, 'completed', { silent: true });
  expect(await statusOf(transaction_id)).toBe('completed');
  const { order } = await adviser(getClosing, { id });
  expect((await adviser(confirmQuote, { id, ...BOTH })).order_id).toBe(order.id);
});

test('a refused key, an expired and a voided payment each leave the way free for the next', async () => {
  const id = await sale();
  const start = () => adviser(api.startPayment, { order_id: id });
  await giveTerminal(server, 'fout-0123456789');
  expect((await refusal(start())).message).toMatch(/^Er is een fout opgetreden bij het starten.*API-sleutel/);
  await giveTerminal(server);
  for (const end of ['expired', 'void', 'completed']) await play((await start()).transaction_id, end);
  expect((await ledger(id)).payments.map(({ status }) => status)).toEqual([
    'failed',
    'expired',
    'cancelled',
    'completed',
  ]);
});

test('a deposit by card, the rest by hand; a slip is withdrawn, and refunds reopen the balance', async () => {
  const { id, transaction_id } = await started(40_000);
  await play(transaction_id, 'completed');
  const record = (input, options) => adviser(api.recordPayment, { id, method: 'transfer', ...input }, options);
  for (const amount_cents of [0, 59_301]) {
    expect((await refusal(record({ amount_cents }))).errors).toHaveProperty('amount_cents');
    expect((await refusal(adviser(api.startPayment, { order_id: id, amount_cents }))).errors).toHaveProperty(
      'amount_cents',
    );
  }
  expect((await refusal(record({ amount_cents: 1, paid_on: '2099-01-01' }))).errors).toHaveProperty('paid_on');
  await Promise.all([1, 2].map(() => record({ amount_cents: 9_300 }, { idempotencyKey: 'dubbel' })));
  const { balance_cents, payments } = await record({ amount_cents: 50_000, method: 'cash' });
  expect([balance_cents, payments.length]).toEqual([0, 3]);

  expect((await refusal(adviser(api.withdrawPayment, { id: payments[0].id }))).status).toBe(409);
  expect((await adviser(api.withdrawPayment, { id: payments[2].id })).balance_cents).toBe(50_000);
  expect((await refusal(record({ amount_cents: 49_301, refund: true }))).status).toBe(422);
  expect((await record({ amount_cents: 300, refund: true })).paid_cents).toBe(49_000);
  await play(transaction_id, 'refunded');
  expect((await ledger(id)).paid_cents).toBe(9_000);
});

test('the demo and every test server use the simulator, whatever is set; a real installation has none', async () => {
  const where = (env, demo) => baseUrl({ ...readConfig(env, { dataDir: 'data', demo }), localUrl: server.url });
  const real = { CARD_TERMINAL: 'multisafepay', PUBLIC_URL: 'https://portal.example.com' };
  for (const url of [where(real, true), where(environment(real), false), baseUrl(server.services.config)])
    expect(url).toBe(`${server.url}/api/demo/multisafepay/v1/json`);
  expect(where({}, false)).toBe('https://api.multisafepay.com/v1/json');

  const services = { config: readConfig({}, { dataDir: 'data' }) };
  for (const { handle } of simulatorRoutes)
    await expect(handle({ services, input: {} })).rejects.toMatchObject({ status: 404 });
});

import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../../../portal/server/core/services.ts';
import {
  cancelPayment,
  getPaymentStatus,
  recordPayment,
  startPayment,
} from '../../../../shared/api/payments/payments.ts';
import { getTimeline } from '../../../../shared/api/quotes/quotes.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { refusal } from '../../../support/client.ts';
import { acceptedQuote, giveTerminal, TERMINAL_KEY } from '../../../support/closing.ts';
import { counter, DOWN, TOTAL } from './counter.ts';

blankPdfs();

const { server, adviser, sale, started, play, statusOf, ledger, later, onLine } = counter();

const statuses = async (id: number) => (await ledger(id)).payments.map(({ status }) => status);
const atProvider = async () => (await server.db.selectFrom('simulated_orders').select('order_id').execute()).length;
const warnings = async () => (await server.mails()).filter(({ subject }) => subject.startsWith('Controleer de pin'));

async function expectPaidOnce(id: number) {
  expect(await ledger(id)).toMatchObject({ paid_cents: TOTAL, balance_cents: 0 });
  expect((await adviser(getTimeline, { id })).filter(({ action }) => action === 'quote.payment_received')).toHaveLength(
    1,
  );
  expect((await refusal(adviser(startPayment, { order_id: id }))).message).toBe('Deze offerte is al volledig betaald.');
}

/** Signed as MultiSafepay's documentation says, apart from the server's own code for it. */
function webhook(transactionid: string, { key = TERMINAL_KEY, signedBody = null, auth = null } = {}) {
  const body = `{"order_id": "${transactionid}", "status": "completed", "amount": ${TOTAL}, "currency": "EUR"}`;
  const hex = createHmac('sha512', key)
    .update(`1641218884:${signedBody ?? body}`)
    .digest('hex');
  return fetch(`${server.url}/api/pos-payment/webhook?transactionid=${transactionid}&timestamp=1641218884`, {
    method: 'POST',
    headers: { Auth: auth ?? btoa(`1641218884:${hex}`), 'Content-Type': 'application/json' },
    body,
  });
}

test('declined and then completed: it stays open in between, and is paid once', async () => {
  const { id, transaction_id } = await started();
  await play(transaction_id, 'declined');
  expect(await adviser(getPaymentStatus, { transaction_id })).toMatchObject({ message: 'POS betaling afgewezen' });
  expect((await refusal(adviser(startPayment, { order_id: id }))).status).toBe(409);
  await play(transaction_id, 'completed', { silent: true });
  await later(5000);
  await expectPaidOnce(id);
});

describe('a time-out on start', () => {
  test('that did reach the terminal is found by its id, and is not sent again', async () => {
    const [id, before] = [await sale(), await atProvider()];
    const { terminal } = server.services.config;
    const usual = terminal.timeoutMs;
    onTestFinished(() => void Object.assign(terminal, { timeoutMs: usual }));
    terminal.timeoutMs = 50;
    onLine({
      async start(pass, { signal }) {
        terminal.timeoutMs = usual;
        await Promise.all([pass(), once(signal, 'abort')]);
        throw signal.reason;
      },
    });
    const start = () => adviser(startPayment, { order_id: id }, { idempotencyKey: 'traag' });
    const { transaction_id, transaction_status } = await start();
    expect([transaction_status, (await start()).transaction_id]).toEqual(['initialized', transaction_id]);
    expect(await atProvider()).toBe(before + 1);
    await play(transaction_id, 'completed');
    await expectPaidOnce(id);
  });

  test('that never arrived blocks another for a minute; if it arrives after all, it is taken off the terminal', async () => {
    const id = await sale();
    let arrive: () => Promise<Response>;
    onLine({
      start(pass) {
        arrive = pass;
        return DOWN();
      },
    });
    const { transaction_id, transaction_status } = await adviser(startPayment, { order_id: id });
    expect(transaction_status).toBe('starting');
    expect((await refusal(adviser(startPayment, { order_id: id }))).status).toBe(409);
    expect((await refusal(adviser(cancelPayment, { transaction_id }))).message).toBe('Kon betaling niet annuleren');
    await later(MINUTE);
    expect(await statuses(id)).toEqual(['failed']);

    await arrive();
    await later(2 * MINUTE);
    expect((await refusal(play(transaction_id, 'completed'))).status).toBe(409);
    onLine({});
    await play((await adviser(startPayment, { order_id: id })).transaction_id, 'completed');
    await expectPaidOnce(id);
  });
});

describe('a webhook', () => {
  test('that comes twice at once counts once', async () => {
    const { id, transaction_id } = await started();
    await play(transaction_id, 'completed', { silent: true });
    const answers = await Promise.all([1, 2, 3].map(() => webhook(transaction_id)));
    for (const answer of answers) expect([answer.status, await answer.text()]).toEqual([200, 'OK']);
    await expectPaidOnce(id);
  });

  test('that comes before the answer to the start is not undone by it', async () => {
    const id = await sale();
    onLine({
      async start(pass, { body }) {
        const answer = await pass();
        await play(JSON.parse(body).order_id, 'completed');
        return answer;
      },
    });
    expect((await adviser(startPayment, { order_id: id })).transaction_status).toBe('completed');
    await expectPaidOnce(id);
  });

  test('with a bad signature is refused, and a good one is not believed without the status', async () => {
    const { id, transaction_id } = await started();
    expect((await webhook(transaction_id)).status).toBe(200);
    await play(transaction_id, 'completed', { silent: true });
    for (const fault of [{ key: 'een andere sleutel' }, { signedBody: '{}' }, { auth: '' }, { auth: 'geen base64' }])
      expect((await webhook(transaction_id, fault)).status).toBe(403);
    expect((await webhook('onbekend')).status).toBe(403);
    onLine({ status: DOWN });
    expect((await webhook(transaction_id)).status).toBe(503);
    expect(await statuses(id)).toEqual(['initialized']);
  });
});

test('a wrong amount is not completed: what arrived counts, and the adviser is told once', async () => {
  const { id, transaction_id } = await started();
  const before = (await warnings()).length;
  await play(transaction_id, 'completed', { amount_cents: 9_930 });
  await webhook(transaction_id);
  expect(await statusOf(transaction_id)).toBe('wrong_amount');
  expect(await ledger(id)).toMatchObject({ paid_cents: 9_930, balance_cents: TOTAL - 9_930 });
  expect(await warnings()).toHaveLength(before + 1);
});

describe('cancel racing completion', () => {
  test('answers with the payment when the customer was a moment earlier', async () => {
    const { id, transaction_id } = await started();
    onLine({ cancel: (pass) => play(transaction_id, 'completed', { silent: true }).then(pass) });
    expect((await adviser(cancelPayment, { transaction_id, order_id: id })).transaction_status).toBe('completed');
    await expectPaidOnce(id);
  });

  test('ends as MultiSafepay has it, whichever wins', async () => {
    const { id, transaction_id } = await started();
    const [paying] = await Promise.allSettled([
      play(transaction_id, 'completed'),
      adviser(cancelPayment, { transaction_id }),
    ]);
    expect(await statuses(id)).toEqual([paying.status === 'fulfilled' ? 'completed' : 'cancelled']);
  });

  test('books a payment that was reported cancelled and then went through, and says so', async () => {
    const { id, transaction_id } = await started();
    expect((await adviser(cancelPayment, { transaction_id })).message).toBe('POS betaling geannuleerd');
    await server.db
      .updateTable('simulated_orders')
      .set({ status: 'completed' })
      .where('order_id', '=', transaction_id)
      .execute();
    await later(MINUTE);
    await expectPaidOnce(id);
    expect((await warnings()).at(-1).blocks[0]).toMatch(/toch voltooid/);
  });

  test('does not let a status that was under way undo the payment', async () => {
    const { id, transaction_id } = await started();
    await play(transaction_id, 'declined', { silent: true });
    onLine({
      async status(pass) {
        const stale = await pass();
        onLine({});
        await play(transaction_id, 'completed');
        return stale;
      },
    });
    expect(await statusOf(transaction_id)).toBe('completed');
    await expectPaidOnce(id);
  });
});

test('two tablets starting a payment for one quote get one, and nothing else may start meanwhile', async () => {
  const [id, before, other] = [await sale(), await atProvider(), await server.as('dealer')];
  const starts = await Promise.allSettled(
    [adviser, other, adviser, other].map((tablet) => tablet(startPayment, { order_id: id })),
  );
  const { transaction_id } = starts.find(({ value }) => value).value;
  expect(starts.flatMap(({ reason }) => reason?.body.transaction_id ?? [])).toEqual(Array(3).fill(transaction_id));
  expect(await atProvider()).toBe(before + 1);
  expect((await refusal(other(recordPayment, { id, method: 'cash', amount_cents: 100 }))).status).toBe(409);
  expect((await refusal(other(startPayment, { order_id: (await acceptedQuote(adviser)).id }))).message).toMatch(
    /terminal is nog bezig/,
  );
  await play(transaction_id, 'completed');
  await expectPaidOnce(id);
});

test('a second tablet cannot take the deposit again from a balance that it saw earlier', async () => {
  const { id, transaction_id } = await started(40_000);
  await play(transaction_id, 'completed');
  const again = { order_id: id, amount_cents: 40_000, balance_cents: TOTAL };
  expect((await refusal(adviser(startPayment, again))).message).toMatch(/intussen €\s593,00/);
});

test('a payment is followed with the key that started it', async () => {
  const { id, transaction_id } = await started();
  await giveTerminal(server, 'een-nieuwe-sleutel');
  await play(transaction_id, 'completed');
  await expectPaidOnce(id);
});

test('one that nobody attends to times out after ten minutes, and is cancelled after fifteen', async () => {
  const { id, transaction_id } = await started();
  await later(10 * MINUTE);
  expect(await adviser(getPaymentStatus, { transaction_id })).toMatchObject({
    transaction_status: 'initialized',
    timed_out: true,
  });
  await later(5 * MINUTE + 1000);
  expect(await statuses(id)).toEqual(['cancelled']);
});

test('while MultiSafepay is down a payment stays open; given up after the time-out, it is still booked later', async () => {
  const { id, transaction_id } = await started();
  onLine({ status: DOWN, cancel: DOWN });
  await play(transaction_id, 'completed', { silent: true });
  expect((await adviser(getPaymentStatus, { transaction_id })).reachable).toBe(false);
  expect((await refusal(adviser(cancelPayment, { transaction_id, abandon: true }))).status).toBe(409);
  await later(10 * MINUTE);
  expect((await adviser(cancelPayment, { transaction_id, abandon: true })).transaction_status).toBe('abandoned');
  onLine({});
  await later(MINUTE);
  await expectPaidOnce(id);
});

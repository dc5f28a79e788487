import { expect, test, vi } from 'vitest';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { listOrders } from '../../../../shared/api/orders/orders.ts';
import { getLedger, startPayment } from '../../../../shared/api/payments/payments.ts';
import { playCustomer } from '../../../../shared/api/payments/simulator.ts';
import { BOTH, giveTerminal } from '../../../support/closing.ts';
import { readyQuote } from '../../../support/quotes.ts';
import { installation, sameLogin } from './installation.ts';

test('two processes make one order and one payment, which a third follows to its end after both are killed', async () => {
  const lamel = await installation();
  await giveTerminal(lamel);
  const adviser = await lamel.as('adviseur');
  const { id } = await readyQuote(adviser);
  const processes = await Promise.all([lamel.serve(), lamel.serve()]);
  const tablets = processes.map(({ url }) => sameLogin(adviser, url));

  await Promise.all(tablets.map((tablet) => tablet(confirmQuote, { id, ...BOTH })));
  const starts = await Promise.allSettled(tablets.map((tablet) => tablet(startPayment, { order_id: id })));
  expect(starts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await Promise.all(processes.map((running) => running.stop('SIGKILL')));

  const { transaction_id } = starts.find(({ value }) => value).value;
  await adviser(playCustomer, { transaction_id, status: 'completed', silent: true });
  expect((await adviser(getLedger, { id })).paid_cents).toBe(0);
  await lamel.serve();
  await vi.waitFor(async () => expect((await adviser(getLedger, { id })).balance_cents).toBe(0), 60_000);
  expect([(await adviser(getLedger, { id })).payments.length, (await adviser(listOrders, {})).total]).toEqual([1, 1]);
}, 120_000);

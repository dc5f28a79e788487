import type { Context } from 'hono';
import { SUCCESS } from '../../../shared/api/fields.ts';
import { paymentWebhook } from '../../../shared/api/payments/payments.ts';
import * as api from '../../../shared/api/payments/simulator.ts';
import type { Tables } from '../core/db/schema.ts';
import { bit } from '../core/db/values.ts';
import { conflict, notFound } from '../core/http/errors.ts';
import { type Route, route } from '../core/http/route.ts';
import { decrypt, encrypt } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { BAD_KEY, signWebhook, USED_OR_UNKNOWN_ID } from './multisafepay.ts';
import { texts } from './texts.ts';

type Order = Tables['simulated_orders'];

const ON_TERMINAL = ['initialized', 'declined', 'uncleared'];

const isKey = (key = ''): boolean => key !== '' && !key.startsWith('fout');
const dataOf = ({ order_id, status, amount_cents }: Order): object => ({
  ...{ order_id, status, currency: 'EUR', amount: amount_cents },
  amount_refunded: status === 'refunded' ? amount_cents : 0,
});

function refuse(http: Context, error_code: number): Response {
  const error_info = error_code === BAD_KEY ? 'Invalid API key' : 'Invalid transaction ID';
  return http.json({ success: false, data: {}, error_code, error_info }, error_code === BAD_KEY ? 401 : 400);
}

function requireSimulator({ config }: Services): void {
  if (!config.terminal.simulated) throw notFound();
}

async function withOrder(
  { services, input, http }: { services: Services; input: { api_key?: string; order_id: string }; http: Context },
  answer: (order: Order) => Promise<object> | object,
): Promise<Response> {
  requireSimulator(services);
  if (!isKey(input.api_key)) return refuse(http, BAD_KEY);
  const query = services.db.selectFrom('simulated_orders').selectAll().where('order_id', '=', input.order_id);
  const order = await query.executeTakeFirst();
  if (!order || decrypt(services.secret, order.api_key) !== input.api_key) return refuse(http, USED_OR_UNKNOWN_ID);
  return http.json(await answer(order));
}

/** Of a payment and a cancel at the same moment, one wins. */
function change(services: Services, id: string, changes: Partial<Order>): Promise<Order | undefined> {
  return services.db
    .updateTable('simulated_orders')
    .set(changes)
    .where('order_id', '=', id)
    .where('status', 'in', changes.status === 'refunded' ? ['completed'] : ON_TERMINAL)
    .returningAll()
    .executeTakeFirst();
}

/** Only ever to this process, whichever URL the order named. */
async function notify(services: Services, order: Order): Promise<void> {
  const timestamp = String(Math.floor(services.now().getTime() / 1000));
  const body = JSON.stringify(dataOf(order));
  const query = new URLSearchParams({ transactionid: order.order_id, timestamp });
  const Auth = signWebhook(decrypt(services.secret, order.api_key), timestamp, body);
  await fetch(`${services.config.localUrl}${paymentWebhook.path}?${query}`, {
    method: 'POST',
    headers: { Auth, 'Content-Type': 'application/json' },
    body,
  }).then(
    (response) => response.text(),
    (err: unknown) => services.log.warn({ err }, 'simulated webhook failed'),
  );
}

/** MultiSafepay's cloud POS as its documentation describes it. Its orders are in the database, so they outlive a restart. */
export const simulatorRoutes: Route[] = [
  route(api.createSimulatedOrder, async ({ services, input, http }) => {
    requireSimulator(services);
    const { order_id, api_key = '', amount, payment_options } = input;
    if (!isKey(api_key)) return refuse(http, BAD_KEY);
    const created = await services.db
      .insertInto('simulated_orders')
      .values({
        ...{ order_id, amount_cents: amount, status: 'initialized', notifies: bit(!!payment_options) },
        api_key: encrypt(services.secret, api_key),
      })
      .onConflict((used) => used.doNothing())
      .returning('order_id')
      .executeTakeFirst();
    return created ? { success: true, data: created } : refuse(http, USED_OR_UNKNOWN_ID);
  }),
  route(api.getSimulatedOrder, (call) => withOrder(call, (order) => ({ success: true, data: dataOf(order) }))),
  route(api.cancelSimulatedOrder, (call) =>
    withOrder(call, async ({ order_id }) =>
      (await change(call.services, order_id, { status: 'cancelled' }))
        ? { success: true, data: { status: 'cancelled' } }
        : { success: false, data: {}, error_code: USED_OR_UNKNOWN_ID, error_info: 'The order cannot be cancelled' },
    ),
  ),
  route(api.playCustomer, async ({ services, input: { transaction_id, silent, ...changes } }) => {
    requireSimulator(services);
    const order = await change(services, transaction_id, changes);
    if (!order) throw conflict(texts.simulatorEnded);
    if (order.notifies && !silent) await notify(services, order);
    return SUCCESS;
  }),
];

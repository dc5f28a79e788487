import type { Context } from 'hono';
import { locate } from '../../../shared/api/client.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import * as api from '../../../shared/api/payments/simulator.ts';
import { bit, toJson } from '../core/db/values.ts';
import { conflict, found, notFound } from '../core/http/errors.ts';
import { type Route, route } from '../core/http/route.ts';
import { decrypt, encrypt } from '../core/secrets.ts';
import { DAY, type Services, timestamp } from '../core/services.ts';
import {
  cancel,
  type Details,
  dataOf,
  notify,
  type Order,
  opens,
  play,
  refund,
  withOrder,
} from './simulated/orders.ts';
import { paymentPage } from './simulated/page.ts';
import { texts } from './simulated/texts.ts';

const ERRORS = {
  amount: [400, 1001, 'Invalid amount'],
  id: [400, 1006, 'Invalid transaction ID'],
  key: [401, 1032, 'Invalid API key'],
} as const;

const isKey = (key = ''): boolean => key !== '' && !key.startsWith('fout');

function answer(http: Context, data: object | keyof typeof ERRORS): Response {
  if (typeof data === 'object') return http.json({ success: true, data });
  const [status, error_code, error_info] = ERRORS[data];
  return http.json({ success: false, data: {}, error_code, error_info }, status);
}

function requireSimulator({ config }: Services): void {
  if (!config.terminal.simulated) throw notFound();
}

/** An order exists only for the key that made it. */
async function onOrder(
  { services, input, http }: { services: Services; input: { api_key?: string; order_id: string }; http: Context },
  act: (order: Order) => object | keyof typeof ERRORS,
): Promise<Response> {
  requireSimulator(services);
  if (!isKey(input.api_key)) return answer(http, 'key');
  const isOwn = (order: Order): boolean => decrypt(services.secret, order.api_key) === input.api_key;
  return answer(
    http,
    (await withOrder(services, input.order_id, (order) => (isOwn(order) ? act(order) : 'id'))) ?? 'id',
  );
}

/** Anyone can make an order here, so the page sends no one to another site. */
function ownAddress({ config }: Services, url = ''): string {
  return URL.canParse(url) && url.startsWith(`${config.publicUrl}/`) ? new URL(url).href : '/';
}

function detailsOf(services: Services, input: InputOf<typeof api.createSimulatedOrder>): Details {
  if (input.type !== 'paymentlink') return {};
  const {
    description,
    days_active = 30,
    payment_options: { redirect_url = '', cancel_url = redirect_url } = {},
  } = input;
  return { link: { description, redirect_url, cancel_url, until: timestamp(services, days_active * DAY), opened: 0 } };
}

/** Returns the order if the deed was possible. */
async function playAndNotify(
  services: Services,
  id: string,
  { status, amount_cents, silent }: Omit<InputOf<typeof api.playCustomer>, 'transaction_id'>,
): Promise<Order | undefined> {
  requireSimulator(services);
  const order = await withOrder(services, id, (one) => (play(services, one, status, amount_cents) ? one : undefined));
  if (order && !silent) await notify(services, order);
  return order;
}

/** MultiSafepay's API and payment page. Its orders are in the database, so they outlive a restart. */
export const simulatorRoutes: Route[] = [
  route(api.createSimulatedOrder, async ({ services, input, http }) => {
    requireSimulator(services);
    const { order_id, api_key = '', amount, payment_options } = input;
    if (!isKey(api_key)) return answer(http, 'key');
    const details = detailsOf(services, input);
    const created = await services.db
      .insertInto('simulated_orders')
      .values({
        ...{ order_id, amount_cents: amount, status: 'initialized', details: toJson(details) },
        notifies: bit(payment_options?.notification_method === 'POST'),
        api_key: encrypt(services.secret, api_key),
      })
      .onConflict((used) => used.doNothing())
      .returning('order_id')
      .executeTakeFirst();
    const payment_url =
      details.link && services.config.publicUrl + locate(api.openSimulatedLink.path, { order_id }).url;
    return answer(http, created ? { order_id, payment_url } : 'id');
  }),
  route(api.getSimulatedOrder, (call) => onOrder(call, (order) => dataOf(call.services, order))),
  route(api.cancelSimulatedOrder, (call) =>
    onOrder(call, (order) => (!order.link && cancel(order) ? { status: 'cancelled' } : 'id')),
  ),
  route(api.updateSimulatedOrder, (call) => onOrder(call, (order) => (cancel(order) ? {} : 'id'))),
  route(api.refundSimulatedOrder, (call) =>
    onOrder(call, (order) => {
      const refund_id = refund(call.services, order, call.input.amount, call.input.description);
      return refund_id ? { refund_id } : 'amount';
    }),
  ),
  route(api.playCustomer, async ({ services, input }) => {
    if (!(await playAndNotify(services, input.transaction_id, input))) throw conflict(texts.impossible);
    return SUCCESS;
  }),
  route(api.openSimulatedLink, async ({ services, input, http }) => {
    requireSimulator(services);
    const page = await withOrder(services, input.order_id, (order) => {
      if (!order.link) return undefined;
      order.link.opened++;
      return paymentPage(http, order, opens(services, order), ownAddress(services, order.link.cancel_url));
    });
    return found(page);
  }),
  route(api.useSimulatedLink, async ({ services, input, http }) => {
    const link = (await playAndNotify(services, input.order_id, input))?.link;
    if (!link) return http.redirect(locate(api.openSimulatedLink.path, input).url, 303);
    const gaveUp = input.status === 'cancelled' || input.status === 'declined';
    return http.redirect(ownAddress(services, gaveUp ? link.cancel_url : link.redirect_url), 303);
  }),
];

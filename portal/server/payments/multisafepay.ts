import { createHmac, randomBytes } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import {
  array,
  integer,
  is,
  nullable,
  optional,
  pattern,
  type Struct,
  string,
  type,
  union,
  unknown,
} from 'superstruct';
import { paymentWebhook } from '../../../shared/api/payments/payments.ts';
import { SIMULATOR_PATH } from '../../../shared/api/payments/simulator.ts';
import type { Config } from '../core/config.ts';
import { watched } from '../core/outside.ts';
import { sameSecret } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';

const LIVE_URL = 'https://api.multisafepay.com/v1/json';
const TEST_URL = 'https://testapi.multisafepay.com/v1/json';

export const USED_OR_UNKNOWN_ID = 1006;
export const BAD_KEY = 1032;

export interface Account {
  key: string;
  /** The key is for the test environment. */
  test?: boolean;
}

export type Refusal = { kind: 'refused'; code: number; info: string };
/** After `silent` nobody knows whether the call took effect. */
export type Reply<T> = { kind: 'ok'; data: T } | Refusal | { kind: 'silent' };

const Related = type({
  transaction_id: union([integer(), string()]),
  amount: integer(),
  status: string(),
  type: unknown(),
  description: unknown(),
});

const RemoteOrder = type({
  status: string(),
  financial_status: unknown(),
  amount: integer(),
  currency: string(),
  amount_refunded: optional(nullable(integer())),
  related_transactions: optional(nullable(array(Related))),
});
export type RemoteOrder = typeof RemoteOrder.TYPE;

/** For an order that was paid. Before that, `void` means cancelled. */
export const isChargedBack = ({ status }: RemoteOrder): boolean =>
  ['void', 'chargeback', 'chargedback'].includes(status);

/** The simulator is this very process, whatever PUBLIC_URL says. */
export function baseUrl({ terminal, localUrl }: Config, test = false): string {
  return terminal.simulated ? localUrl + SIMULATOR_PATH : test ? TEST_URL : LIVE_URL;
}

/** MultiSafepay calls only HTTPS without a port, and only what the internet can reach. */
export function receivesWebhooks({ publicUrl }: Config): boolean {
  if (!publicUrl.startsWith('https:')) return false;
  const { port, hostname } = new URL(publicUrl);
  const host = hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(host)) return !port && ipaddr.process(host).range() === 'unicast';
  return !port && host.includes('.') && !/\.(localhost|local|lan|internal)$/.test(host);
}

/** Random, so that an id is new to MultiSafepay also after a backup was restored. */
export const newId = (prefix: string): string => `${prefix}-${randomBytes(8).toString('hex')}`;

/** The deadline covers the answer's body too. */
async function call(
  { config, log }: Services,
  { key, test }: Account,
  method: 'GET' | 'POST' | 'PATCH',
  path: string,
  body?: object,
): Promise<Reply<unknown>> {
  try {
    const [status, answer] = await watched(config, 'payments', async () => {
      const response = await fetch(`${baseUrl(config, test)}${path}?${new URLSearchParams({ api_key: key })}`, {
        method,
        headers: { Accept: 'application/json', ...(body && { 'Content-Type': 'application/json' }) },
        body: body && JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(config.terminal.timeoutMs),
      });
      return [response.status, await response.json()] as [number, Record<string, unknown>];
    });
    const { success, data, error_code, error_info } = answer;
    if (success === true) return { kind: 'ok', data };
    if (success === false && status < 500) {
      const info = String(error_info ?? '').replaceAll(key, '…');
      return { kind: 'refused', code: Number(error_code), info: info.replace(/\p{Cc}/gu, ' ').slice(0, 200) };
    }
    log.warn({ path, status }, 'MultiSafepay failed');
  } catch (error) {
    // Only its name: an error's text can hold the URL, and with it the key.
    log.warn({ path, cause: (error as Error).name }, 'MultiSafepay did not answer');
  }
  return { kind: 'silent' };
}

function shaped<T, S>({ log }: Services, reply: Reply<unknown>, shape: Struct<T, S>, id: string): Reply<T> {
  if (reply.kind !== 'ok') return reply;
  if (is(reply.data, shape)) return { kind: 'ok', data: reply.data };
  log.warn({ id }, 'MultiSafepay gave an answer that is not as documented');
  return { kind: 'silent' };
}

const orderPath = (id: string): string => `/orders/${encodeURIComponent(id)}`;
const webhook = ({ publicUrl }: Config): object => ({
  notification_url: publicUrl + paymentWebhook.path,
  notification_method: 'POST',
});

interface NewOrder {
  order_id: string;
  amount: number;
  description: string;
}

export function createOrder(
  services: Services,
  account: Account,
  { terminal_id, ...order }: NewOrder & { terminal_id: string },
): Promise<Reply<unknown>> {
  return call(services, account, 'POST', '/orders', {
    type: 'redirect',
    gateway: '',
    currency: 'EUR',
    ...order,
    gateway_info: { terminal_id },
    payment_options: webhook(services.config),
  });
}

/** It names no gateway, so the page offers all that the dealer has switched on. It holds nothing of the customer. */
export async function createLink(
  services: Services,
  account: Account,
  { back, ...order }: NewOrder & { days_active: number; back: string },
): Promise<Reply<{ payment_url: string }>> {
  const reply = await call(services, account, 'POST', '/orders', {
    type: 'paymentlink',
    currency: 'EUR',
    ...order,
    customer: { locale: 'nl_NL' },
    payment_options: { ...webhook(services.config), redirect_url: back, cancel_url: back },
  });
  return shaped(services, reply, type({ payment_url: pattern(string(), /^https?:\/\//) }), order.order_id);
}

export async function getOrder(services: Services, account: Account, id: string): Promise<Reply<RemoteOrder>> {
  return shaped(services, await call(services, account, 'GET', orderPath(id)), RemoteOrder, id);
}

export function cancelOrder(services: Services, account: Account, id: string): Promise<Reply<unknown>> {
  return call(services, account, 'POST', `${orderPath(id)}/cancel`, {});
}

export function cancelLink(services: Services, account: Account, id: string): Promise<Reply<unknown>> {
  return call(services, account, 'PATCH', orderPath(id), { status: 'cancelled', exclude_order: true });
}

export function refundOrder(
  services: Services,
  account: Account,
  id: string,
  refund: { amount: number; refund_order_id: string; description: string },
): Promise<Reply<unknown>> {
  // MultiSafepay reads 0, or none, as everything.
  if (!Number.isInteger(refund.amount) || refund.amount < 1) throw new Error('A refund needs an amount');
  return call(services, account, 'POST', `${orderPath(id)}/refunds`, { currency: 'EUR', ...refund });
}

/** The header `Auth` of a webhook. */
function signWebhook(key: string, timestamp: string, body: string): string {
  const hex = createHmac('sha512', key).update(`${timestamp}:${body}`).digest('hex');
  return Buffer.from(`${timestamp}:${hex}`).toString('base64');
}

export function isSignedWith(key: string, auth: string, body: string): boolean {
  const bytes = Buffer.from(auth, 'base64');
  const [timestamp = ''] = bytes.toString().split(':');
  return sameSecret(bytes.toString('base64'), signWebhook(key, timestamp, body));
}

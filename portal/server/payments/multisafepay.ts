import { createHmac } from 'node:crypto';
import { integer, is, nullable, optional, string, type } from 'superstruct';
import { paymentWebhook } from '../../../shared/api/payments/payments.ts';
import { SIMULATOR_PATH } from '../../../shared/api/payments/simulator.ts';
import type { Config } from '../core/config.ts';
import { sameSecret } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';

const LIVE_URL = 'https://api.multisafepay.com/v1/json';

export const USED_OR_UNKNOWN_ID = 1006;
export const BAD_KEY = 1032;

/** After `silent` nobody knows whether the call took effect. */
export type Reply<T> = { kind: 'ok'; data: T } | { kind: 'refused'; code: number; info: string } | { kind: 'silent' };

const RemoteOrder = type({
  status: string(),
  amount: integer(),
  currency: string(),
  amount_refunded: optional(nullable(integer())),
});
export type RemoteOrder = typeof RemoteOrder.TYPE;

/** The simulator is this very process, whatever PUBLIC_URL says. */
export function baseUrl({ terminal, localUrl }: Config): string {
  return terminal.simulated ? localUrl + SIMULATOR_PATH : LIVE_URL;
}

async function call({ config, log }: Services, key: string, path: string, body?: object): Promise<Reply<unknown>> {
  try {
    const response = await fetch(`${baseUrl(config)}${path}?${new URLSearchParams({ api_key: key })}`, {
      method: body ? 'POST' : 'GET',
      headers: { Accept: 'application/json', ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(config.terminal.timeoutMs),
    });
    const { success, data, error_code, error_info } = (await response.json()) as Record<string, unknown>;
    if (success === true) return { kind: 'ok', data };
    if (success === false && response.status < 500) {
      const info = String(error_info ?? '').replaceAll(key, '…');
      return { kind: 'refused', code: Number(error_code), info: info.replace(/\p{Cc}/gu, ' ').slice(0, 200) };
    }
    log.warn({ path, status: response.status }, 'MultiSafepay failed');
  } catch (error) {
    // Only its name: an error's text can hold the URL, and with it the key.
    log.warn({ path, cause: (error as Error).name }, 'MultiSafepay did not answer');
  }
  return { kind: 'silent' };
}

interface NewOrder {
  order_id: string;
  amount: number;
  description: string;
  terminal_id: string;
}

export function createOrder(
  services: Services,
  key: string,
  { terminal_id, ...order }: NewOrder,
): Promise<Reply<unknown>> {
  return call(services, key, '/orders', {
    type: 'redirect',
    gateway: '',
    currency: 'EUR',
    ...order,
    gateway_info: { terminal_id },
    payment_options: { notification_url: services.config.publicUrl + paymentWebhook.path, notification_method: 'POST' },
  });
}

export async function getOrder(services: Services, key: string, id: string): Promise<Reply<RemoteOrder>> {
  const reply = await call(services, key, `/orders/${encodeURIComponent(id)}`);
  if (reply.kind !== 'ok') return reply;
  if (is(reply.data, RemoteOrder)) return { kind: 'ok', data: reply.data };
  services.log.warn({ id }, 'MultiSafepay gave a status without an amount');
  return { kind: 'silent' };
}

export function cancelOrder(services: Services, key: string, id: string): Promise<Reply<unknown>> {
  return call(services, key, `/orders/${encodeURIComponent(id)}/cancel`, {});
}

/** The header `Auth` of a webhook. */
export function signWebhook(key: string, timestamp: string, body: string): string {
  const hex = createHmac('sha512', key).update(`${timestamp}:${body}`).digest('hex');
  return Buffer.from(`${timestamp}:${hex}`).toString('base64');
}

export function isSignedWith(key: string, auth: string, body: string): boolean {
  const bytes = Buffer.from(auth, 'base64');
  const [timestamp = ''] = bytes.toString().split(':');
  return sameSecret(bytes.toString('base64'), signWebhook(key, timestamp, body));
}

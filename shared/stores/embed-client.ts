import { type Api, ApiError, SLOW_TIMEOUT_MS, TIMEOUT_MS } from '../api/client.ts';
import type { Endpoint } from '../api/endpoint.ts';

/** An endpoint without its shapes, which only the server needs. */
export const at = <E extends Endpoint>(method: E['method'], path: string): E => ({ method, path }) as E;

/** A client for the embed API alone: JSON without cookies, queries or uploads, at a tenth of the size of `createClient`. */
export function createEmbedClient(server: string): Api {
  return async ({ method, path, slow }, input, { idempotencyKey } = {}) => {
    const { shop, ...rest } = input;
    const response = await fetch(server + path.replace(':shop', encodeURIComponent(shop)), {
      method,
      credentials: 'omit',
      signal: AbortSignal.timeout(slow ? SLOW_TIMEOUT_MS : TIMEOUT_MS),
      // A GET without headers of our own needs no preflight.
      ...(method !== 'GET' && {
        body: JSON.stringify(rest),
        headers: { 'Content-Type': 'application/json', ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }) },
      }),
    }).catch(() => null);
    const body = await response?.json().catch(() => null);
    if (response?.ok && body) return body;
    throw new ApiError(response && !response.ok ? response.status : 0, body ?? {});
  };
}

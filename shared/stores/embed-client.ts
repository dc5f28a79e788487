import { type Api, ApiError, locate, TIMEOUT_MS } from '../api/client.ts';

/** A client for the embed API alone: JSON without cookies, queries or uploads, at a tenth of the size of `createClient`. */
export function createEmbedClient(server: string): Api {
  return async ({ method, path }, input, { idempotencyKey } = {}) => {
    const { url, rest } = locate(path, input);
    const response = await fetch(server + url, {
      method,
      credentials: 'omit',
      signal: AbortSignal.timeout(TIMEOUT_MS),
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

import { FetchError, ofetch } from 'ofetch';
import type { Endpoint, InputOf, OutputOf } from './endpoint.ts';
import { isFields } from './values.ts';

export const DEFAULT_ERROR = 'Er ging iets mis met je verzoek.';
const OFFLINE = 'Geen verbinding met de server. Controleer de internetverbinding en probeer het opnieuw.';
export const TIMEOUT_MS = 15_000;
export const SLOW_TIMEOUT_MS = 60_000;

/** A failed call, with a Dutch message. `status` is 0 when no answer came. */
export class ApiError extends Error {
  readonly errors: Record<string, string[]>;

  constructor(
    readonly status: number,
    readonly body: Record<string, unknown> = {},
  ) {
    super(typeof body.message === 'string' ? body.message : status ? DEFAULT_ERROR : OFFLINE);
    this.errors = (body.errors as Record<string, string[]> | undefined) ?? {};
  }
}

export interface CallOptions {
  /** Keep it the same while retrying one action, so that the action happens once. */
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** Lets the call outlive the page. */
  keepalive?: boolean;
}

/** The part of an endpoint that a caller needs; the widget spells it out to leave the shapes out of its bundle. */
export type Address<E extends Endpoint> = Pick<E, 'method' | 'path' | 'upload' | 'slow'>;

export type Api = <E extends Endpoint>(endpoint: E, input: InputOf<E>, options?: CallOptions) => Promise<OutputOf<E>>;

export interface ClientOptions {
  baseURL?: string;
  credentials?: 'omit' | 'same-origin';
  headers?: (method: string) => Promise<Record<string, string>> | Record<string, string>;
  fetch?: typeof fetch;
}

/** Fills the path's parameters, and returns what is left of the input. */
export function locate(path: string, input: object): { url: string; rest: Record<string, unknown> } {
  const rest: Record<string, unknown> = { ...input };
  const url = path.replace(/:(\w+)(\{.*\})?/g, (_, name: string) => {
    const value = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return value;
  });
  return { url, rest };
}

export function toForm(fields: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (Array.isArray(value)) for (const item of value) form.append(`${name}[]`, item);
    else if (value != null) form.append(name, isFields(value) ? JSON.stringify(value) : (value as string));
  }
  return form;
}

/** `AbortSignal.any`, which Safari has only from 17.4. */
function either(...signals: AbortSignal[]): AbortSignal {
  const both = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) return signal;
    signal.addEventListener('abort', () => both.abort(signal.reason), { signal: both.signal });
  }
  return both.signal;
}

export function createClient({ baseURL, credentials, headers, fetch }: ClientOptions = {}): Api {
  const request = ofetch.create({ baseURL, credentials, retry: false }, fetch && { fetch });
  return async ({ method, path, upload, slow }, input, { idempotencyKey, signal, keepalive } = {}) => {
    const { url, rest } = locate(path, input);
    const timeoutMs = upload || slow ? SLOW_TIMEOUT_MS : TIMEOUT_MS;
    // ofetch ignores its own time-out once it is given a signal.
    const timeout = AbortSignal.timeout(timeoutMs);
    for (let waitedMs = 0; ; ) {
      try {
        return await request(url, {
          method,
          keepalive,
          signal: signal ? either(signal, timeout) : timeout,
          headers: { ...(await headers?.(method)), ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }) },
          ...(method === 'GET' ? { query: rest } : { body: upload ? toForm(rest) : rest }),
        });
      } catch (error) {
        if (error instanceof ApiError) throw error;
        const answer = error instanceof FetchError ? error : undefined;
        const body = typeof answer?.data === 'object' ? (answer.data ?? {}) : {};
        // A busy server has done nothing, and says when to ask again.
        const waitMs = 1000 * body.retry_after;
        waitedMs += waitMs;
        if (!(waitMs > 0 && waitedMs < timeoutMs / 2)) throw new ApiError(answer?.status ?? 0, body);
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  };
}

/** For line ids and idempotency keys. `crypto.randomUUID` is missing on pages that are not served over HTTPS. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

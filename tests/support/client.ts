import { getCsrfCookie, logIn } from '../../shared/api/accounts/session.ts';
import { createClient } from '../../shared/api/client.ts';
import { DEMO_PASSWORD } from '../../shared/demo.ts';
import { lightFetch } from './light-fetch.ts';

/**
 * A browser without a screen: the real API client, with a cookie jar and the CSRF token.
 * Call it as `client(endpoint, input)`; `client.fetch(path, init)` gives the raw response.
 */
export function clientOf(baseURL: string, usualHeaders = () => ({})) {
  const cookies = new Map<string, string>();
  const jarFetch = async (url, init: RequestInit = {}) => {
    const headers = new Headers(init.headers);
    for (const [name, value] of Object.entries(usualHeaders())) if (!headers.has(name)) headers.set(name, value);
    headers.set('cookie', [...cookies].map((cookie) => cookie.join('=')).join('; '));
    if (cookies.has('XSRF-TOKEN') && !headers.has('x-xsrf-token'))
      headers.set('x-xsrf-token', cookies.get('XSRF-TOKEN'));
    const response = await lightFetch(new URL(url, baseURL), { ...init, headers });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return response;
  };
  return Object.assign(createClient({ baseURL, fetch: jarFetch }), { fetch: jarFetch, cookies });
}

export type Client = ReturnType<typeof clientOf>;

export async function visitor(baseURL: string) {
  const client = clientOf(baseURL);
  await client(getCsrfCookie, {});
  return client;
}

/** `who` is a demo account (`dealer`, `adviseur`, `dealer2`, `monteur`, `beheer`) or an e-mail address. */
export async function loggedIn(baseURL: string, who: string, password = DEMO_PASSWORD) {
  const client = await visitor(baseURL);
  await client(logIn, { email: who.includes('@') ? who : `${who}@example.com`, password });
  return client;
}

/** The error that a call is refused with. */
export function refusal(call: Promise<unknown>) {
  return call.then(
    (answer) => Promise.reject(new Error(`Expected a refusal, got ${JSON.stringify(answer)}`)),
    (error) => error,
  );
}

export async function fetchBytes(client: Client, url: string) {
  const response = await client.fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

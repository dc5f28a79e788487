import { type Api, type CallOptions, createClient } from '../../../shared/api/client.ts';
import type { Endpoint, InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { getCsrfCookie } from '../../../shared/api/first-screen.ts';
import { createSession, recovering } from '../../../shared/stores/session.ts';
import { startAfresh } from './start-afresh.ts';

const csrfToken = (): string => decodeURIComponent(/(?:^|; )XSRF-TOKEN=([^;]*)/.exec(document.cookie)?.[1] ?? '');

let renewal: Promise<unknown> | null = null;

/** Calls that miss the token at the same moment share one request, or each would void the other's token. */
function renewCsrf(): Promise<unknown> {
  renewal ??= createClient()(getCsrfCookie, {}).finally(() => {
    renewal = null;
  });
  return renewal;
}

async function headers(method: string): Promise<Record<string, string>> {
  if (method === 'GET') return {};
  if (!csrfToken()) await renewCsrf();
  return { 'X-XSRF-TOKEN': csrfToken() };
}

/** A client of our own server over the given transport, with CSRF and the recovery of an expired login. */
export function createPortalApi(transport?: typeof fetch): Api {
  const client = createClient({ credentials: 'same-origin', headers, fetch: transport });
  return <E extends Endpoint>(endpoint: E, input: InputOf<E>, options?: CallOptions): Promise<OutputOf<E>> => {
    const needsLogin = !['public', 'open', 'token'].includes(endpoint.access);
    return recovering(() => client(endpoint, input, options), needsLogin, {
      renewCsrf,
      awaitLogin: session.awaitLogin,
    });
  };
}

export const api: Api = createPortalApi();
export const session = createSession(api, () => startAfresh('/'));

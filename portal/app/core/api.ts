import { atom } from 'nanostores';
import { type Api, type CallOptions, createClient } from '../../../shared/api/client.ts';
import type { Endpoint, InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { getCsrfCookie } from '../../../shared/api/first-screen.ts';
import { createSession, recovering } from '../../../shared/stores/session.ts';
import { deviceIfAny } from './device.ts';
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

/** A client of our own server, with CSRF. With `mayAsk`, it asks for the password when the login has expired. */
export function serverApi(transport?: typeof fetch, mayAsk = false): Api {
  const client = createClient({ credentials: 'same-origin', headers, fetch: transport });
  return <E extends Endpoint>(endpoint: E, input: InputOf<E>, options?: CallOptions): Promise<OutputOf<E>> => {
    const needsLogin = mayAsk && !['public', 'open', 'token'].includes(endpoint.access);
    return recovering(() => client(endpoint, input, options), needsLogin, {
      renewCsrf,
      awaitLogin: session.awaitLogin,
    });
  };
}

/** Counts the calls that may have changed something, for what follows work that is done on any page. */
export const $writes = atom(0);

/** The pages' client, over the given transport. Where the server does not answer, the device may. */
export function createPortalApi(transport?: typeof fetch): Api {
  const online = serverApi(transport, true);
  return async (endpoint, input, options) => {
    const answer = await ((await deviceIfAny())?.through(online) ?? online)(endpoint, input, options);
    if (endpoint.method !== 'GET') $writes.set($writes.get() + 1);
    return answer;
  };
}

export const api: Api = createPortalApi();
export const session = createSession(api, () => startAfresh('/'));

import { ApiError } from '../../shared/api/client.ts';
import type { Client } from './client.ts';

/**
 * A client on a bad connection. `fate(endpoint)` may answer 'unsent', or 'unanswered' for a call that does its work
 * and whose answer is lost. `once` sets the fate of the next call to one endpoint.
 */
export function badConnection(client: Client, fate = (_endpoint): string | undefined => undefined) {
  const planned = new Map();
  async function api(endpoint, input, options?) {
    const outcome = planned.get(endpoint) ?? fate(endpoint);
    planned.delete(endpoint);
    if (outcome === 'unsent') throw new ApiError(0);
    const answer = client(endpoint, input, { ...options, keepalive: undefined });
    if (outcome !== 'unanswered') return answer;
    await answer.catch(() => {});
    throw new ApiError(0);
  }
  return Object.assign(api, { once: (endpoint, outcome: 'unsent' | 'unanswered') => planned.set(endpoint, outcome) });
}

/** A tab's or a browser's storage. */
export function memoryStorage(entries = {}) {
  const kept = new Map<string, string>(Object.entries(entries));
  return {
    kept,
    get length() {
      return kept.size;
    },
    key: (at) => [...kept.keys()][at] ?? null,
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => void kept.set(key, value),
    removeItem: (key) => void kept.delete(key),
  };
}

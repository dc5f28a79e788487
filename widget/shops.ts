import { createEmbedClient } from '../shared/stores/embed-client.ts';
import type { Stores } from '../shared/stores/stores.ts';
import { tabUnfinished } from '../shared/stores/tab-unfinished.ts';
import { createWebsiteStores } from '../shared/stores/website.ts';

const shops = new Map<string, Stores>();
let scriptOrigin = '';
let baseURL = '';

/** The server that an element last named. */
export const lastServer = (): string => baseURL;

/** Names the server for elements without `api`. */
export function setScriptUrl(url: string | undefined): void {
  if (url?.startsWith('http')) scriptOrigin = new URL(url).origin;
}

/** The server that an `api` attribute names. */
export function serverOf(api: string | null): string {
  baseURL = (api?.trim() || scriptOrigin).replace(/\/+$/, '');
  return baseURL;
}

function browserStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    // Even naming it throws where the visitor forbids it.
    return undefined;
  }
}

/** Whether the page was reloaded or reached through the browser's history. */
export function returned(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return /reload|back/.test(`${entry?.type}`);
}

/** The stores that all elements of one shop share. */
export function shopStores(shop: string, server: string | null): Stores {
  const key = `${shop} ${serverOf(server)}`;
  const stores =
    shops.get(key) ??
    createWebsiteStores({
      api: createEmbedClient(baseURL),
      server: baseURL,
      shop,
      storage: browserStorage(),
      unfinished: tabUnfinished(() => sessionStorage, `lamel:unfinished:1:${shop}:`, returned()),
      onStorage(listener) {
        addEventListener('storage', (event) => listener(event.key));
        // A page that comes back from the browser's history has missed the events in between.
        addEventListener('pageshow', (event) => event.persisted && listener(null));
      },
    });
  shops.set(key, stores);
  return stores;
}

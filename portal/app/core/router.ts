import { atom } from 'nanostores';
import Navigo from 'navigo';
import type { Page } from './page.ts';

/** How long a navigation waits for pending saves. They go on afterwards. */
const LEAVE_MS = 3000;

export interface Route {
  path: string;
  query: URLSearchParams;
  /** Null when no page has this path. */
  page: Page | null;
  params: Record<string, string>;
}

export const $route = atom<Route>({ path: '/', query: new URLSearchParams(), page: null, params: {} });

const leaveTasks = new Set<() => Promise<unknown>>();
const guards = new Set<() => Promise<boolean>>();
let find: (path: string) => Pick<Route, 'page' | 'params'> = () => ({ page: null, params: {} });
let latest = 0;

/**
 * navigo matches the paths, and is kept from all else: it stops for good after a malformed escape or a throwing
 * handler, mangles `+` and `=` in queries, and runs no leave hook when only a parameter changes.
 */
function createMatcher(pages: Page[]): typeof find {
  const navigo = new Navigo('/', { strategy: 'ALL' });
  navigo.__freezeListening = true;
  const parameters = (page: Page): number => page.path.split(':').length;
  const byHandler = new Map<unknown, Page>();
  for (const page of pages.toSorted((a, b) => parameters(a) - parameters(b))) {
    const handler = (): void => {};
    byHandler.set(handler, page);
    navigo.on(page.path, handler);
  }
  return (path) => {
    try {
      // A string route of navigo's also matches the tail of a longer path, so the segments are counted too.
      for (const { route, data } of navigo.match(path) || []) {
        const page = byHandler.get(route.handler);
        if (page?.path.split('/').length === path.split('/').length) return { page, params: data ?? {} };
      }
    } catch {
      // A malformed escape names no page.
    }
    return { page: null, params: {} };
  };
}

const tidy = (path: string): string => path.replace(/\/+/g, '/').replace(/(.)\/$/, '$1');

function publish(): void {
  const path = tidy(location.pathname);
  $route.set({ path, query: new URLSearchParams(location.search), ...find(path) });
}

/** Runs `go` once the page that is left has saved its work, unless a later navigation overtakes it. */
function afterLeaving(path: string, go: () => void): void {
  const turn = ++latest;
  if (tidy(path) === $route.get().path || leaveTasks.size === 0) {
    go();
    return;
  }
  void finishWork().then(() => turn === latest && go());
}

/** For the user's own moves. A page that navigates by itself has dealt with its work. */
function ifAllowed(path: string, go: () => void, stay?: () => void): void {
  const [ask] = guards;
  if (!ask || tidy(path) === $route.get().path) go();
  else void ask().then((yes) => (yes ? go() : stay?.()));
}

const warn = (event: Event): void => event.preventDefault();

/** Makes a link, Back and closing the tab ask first. Returns the way to stop that. */
export function guardLeaving(ask: () => Promise<boolean>): () => void {
  const guard = (): Promise<boolean> => ask();
  guards.add(guard);
  addEventListener('beforeunload', warn);
  return () => {
    guards.delete(guard);
    if (guards.size === 0) removeEventListener('beforeunload', warn);
  };
}

/** For when the page must go, whatever is typed in it. */
export function dropGuards(): void {
  removeEventListener('beforeunload', warn);
}

function followHistory(): void {
  const { path, query } = $route.get();
  const stay = (): void => history.pushState(null, '', [path, `${query}`].filter(Boolean).join('?'));
  ifAllowed(location.pathname, () => afterLeaving(location.pathname, publish), stay);
}

/** Gives pending saves a moment to arrive. Call it before leaving the portal altogether. */
export function finishWork(): Promise<unknown> {
  const patience = new Promise((resolve) => setTimeout(resolve, LEAVE_MS));
  return Promise.race([Promise.allSettled([...leaveTasks].map((task) => task())), patience]);
}

export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  afterLeaving(url.pathname, () => {
    const moved = url.pathname !== location.pathname;
    history[replace || url.href === location.href ? 'replaceState' : 'pushState'](null, '', url);
    publish();
    if (moved) scrollTo(0, 0);
  });
}

/** Changes fields of the query and keeps the page; an empty value removes its field. */
export function setQuery(changes: Record<string, string | number | null>, { replace = true } = {}): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null || value === '') url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  // While Back waits for a save, the address is already the next page's.
  if (tidy(url.pathname) !== $route.get().path) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  publish();
}

/** Registers work to finish before another page shows. Returns the way to unregister it. */
export function onLeave(task: () => Promise<unknown>): () => void {
  leaveTasks.add(task);
  return () => leaveTasks.delete(task);
}

/** Any plain `<a href>` to a page of ours navigates without a reload. */
function followLink(event: MouseEvent): void {
  if (event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link || link.origin !== location.origin || link.target || link.hasAttribute('download')) return;
  if (link.getAttribute('href')?.startsWith('#') || !find(tidy(link.pathname)).page) return;
  event.preventDefault();
  ifAllowed(link.pathname, () => navigate(link.href));
}

export const hasPage = (path: string): boolean => find(path).page?.path === path;

export function startRouter(pages: Page[]): void {
  find = createMatcher(pages);
  addEventListener('click', followLink);
  addEventListener('popstate', followHistory);
  publish();
}

import { mayEnter, type Viewer } from '../../../shared/api/access.ts';
import type { Session } from '../../../shared/stores/session.ts';
import type { Route } from './router.ts';

const KIOSK = '/kiosk';

/** Where a user starts, and where they are sent from a page that is closed to them. */
export function startPage(viewer: Viewer): string {
  if (mayEnter(viewer, 'ordering')) return '/';
  if (mayEnter(viewer, 'admin')) return '/beheer';
  if (mayEnter(viewer, 'workshop')) return '/beheer/werkplaats';
  return mayEnter(viewer, 'assembly') ? '/mijn-montageopdrachten' : '/mijn-gegevens';
}

/** Where to go instead of this route; null when it may show. The server guards the data by the same table. */
export function redirectFor({ page, path, query }: Route, { user, kiosk }: Session): string | null {
  if (kiosk) return path === KIOSK ? null : KIOSK;
  if (!page || page.access === 'public') return null;
  if (user) return mayEnter(user, page.access) ? null : startPage(user);
  const wanted = String(query) ? `${path}?${query}` : path;
  return wanted === '/' ? '/login' : `/login?${new URLSearchParams({ naar: wanted })}`;
}

/** The page that was asked for before logging in, provided that it is one of ours. */
export function pageAfterLogin(query: URLSearchParams, viewer: Viewer): string {
  const wanted = query.get('naar') ?? '';
  return /^\/(?!logout)[\w-][^\s\\]*$/.test(wanted) ? wanted : startPage(viewer);
}

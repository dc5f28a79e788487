import { useEffect, useRef } from 'react';
import type { SessionUser } from '../../../shared/api/accounts/session.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { getMenuInUse } from '../../../shared/api/first-screen.ts';
import { session } from '../core/api.ts';
import { type Query, useQuery } from '../kit/useQuery.ts';

/** Calls `then` when a known value becomes another. */
function useChange(value: unknown, then: () => unknown): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current && value && last.current !== value) then();
    last.current = value;
  });
}

/** The user's menu. Features are switched and come into use at any time, so it is asked again on each page. */
export function useMenu(wanted: boolean, path: string, user: SessionUser): Query<OutputOf<typeof getMenuInUse>> {
  const menu = useQuery(getMenuInUse, wanted ? {} : null);
  useChange(path, menu.reload);
  useChange(user, menu.reload);
  // The header and the pages go by the session, which must not lag behind the menu.
  useChange(JSON.stringify(menu.data), () => session.refresh().catch(() => {}));
  // On a bad connection the last menu still serves.
  return menu.data ? { ...menu, error: undefined } : menu;
}

import { useStore } from '@nanostores/react';
import { mayEnter, type Permission } from '../../../shared/api/access.ts';
import type { SessionUser } from '../../../shared/api/accounts/session.ts';
import { session } from './api.ts';

/** The user of a page behind the login. */
export function useUser(): SessionUser {
  const user = useStore(session.$session)?.user;
  if (!user) throw new Error('useUser() needs a page whose access is not public.');
  return user;
}

export function useMayEnter(permission: Permission): boolean {
  const user = useStore(session.$session)?.user;
  return !!user && mayEnter(user, permission);
}

export function mayEnterNow(permission: Permission): boolean {
  const user = session.$session.get()?.user;
  return !!user && mayEnter(user, permission);
}

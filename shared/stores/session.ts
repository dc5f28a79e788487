import { atom, type ReadableAtom } from 'nanostores';
import { type Api, ApiError } from '../api/client.ts';
import type { OutputOf } from '../api/endpoint.ts';
import { getAuthentication } from '../api/first-screen.ts';

export type Session = OutputOf<typeof getAuthentication>;

export interface SessionStore {
  /** Null until the server has answered. */
  $session: ReadableAtom<Session | null>;
  /** True from when the login turns out to have ended until the user logs in again. Nothing of theirs may show. */
  $expired: ReadableAtom<boolean>;
  /** Asks the server who is logged in. Call it after a login or a change to the user. */
  refresh(): Promise<Session>;
  /** Resolves true once the same user is logged in again, and false if there was none. */
  awaitLogin(): Promise<boolean>;
  /** Keeps the screen as it is, whatever `refresh` learns, until the returned function is called. */
  hold(): () => void;
}

/** `onOtherUser` runs when the login turns out to be someone else's, or for another company: all that is on screen is then not theirs. */
export function createSession(api: Api, onOtherUser: () => void): SessionStore {
  const $session = atom<Session | null>(null);
  const $expired = atom(false);
  let waiting: (() => void)[] = [];
  const holds = new Set<object>();

  function release(): void {
    const released = waiting;
    waiting = [];
    $expired.set(false);
    for (const resolve of released) resolve();
  }

  return {
    $session,
    $expired,
    async refresh(): Promise<Session> {
      const session = await api(getAuthentication, {});
      const known = $session.get()?.user;
      if (holds.size > 0) return session;
      // An ended login keeps its user, so that the page and what was typed in it stay.
      if (known && !session.user) {
        $expired.set(true);
        return session;
      }
      if (known && (known.id !== session.user?.id || known.company?.id !== session.user.company?.id)) {
        onOtherUser();
        return session;
      }
      if (JSON.stringify(session) !== JSON.stringify($session.get())) $session.set(session);
      if (session.user) release();
      return session;
    },
    awaitLogin(): Promise<boolean> {
      if (!$session.get()?.user) return Promise.resolve(false);
      $expired.set(true);
      return new Promise((resolve) => waiting.push(() => resolve(true)));
    },
    hold(): () => void {
      const hold = {};
      holds.add(hold);
      return () => void holds.delete(hold);
    },
  };
}

export interface Recovery {
  renewCsrf(): Promise<unknown>;
  awaitLogin(): Promise<boolean>;
}

/** Repeats a call once after a stale CSRF token, and after an expired login for as long as the user logs in again. */
export async function recovering<T>(call: () => Promise<T>, needsLogin: boolean, recovery: Recovery): Promise<T> {
  let renewed = false;
  for (;;) {
    try {
      return await call();
    } catch (error) {
      const status = error instanceof ApiError ? error.status : 0;
      if (status === 419 && !renewed) await recovery.renewCsrf();
      else if (!(status === 401 && needsLogin && (await recovery.awaitLogin()))) throw error;
      renewed = status === 419;
    }
  }
}

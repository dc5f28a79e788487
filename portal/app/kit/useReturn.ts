import { useEffect, useRef } from 'react';

/** Calls `then` at once, and whenever the user or the connection comes back: much may have happened meanwhile. */
export function useReturn(then: () => unknown): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const listener = (): unknown => document.hidden || latest.current();
    for (const event of ['focus', 'pageshow', 'online']) addEventListener(event, listener, { signal });
    document.addEventListener('visibilitychange', listener, { signal });
    latest.current();
    return () => listening.abort();
  }, []);
}

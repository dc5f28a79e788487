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

/** Like `useReturn`, but not at once, and one at a time: coming back fires several events. A failure is not shown. */
export function useCatchUp(read: () => Promise<unknown> | undefined): void {
  const busy = useRef(true);
  useReturn(async () => {
    if (busy.current) return;
    busy.current = true;
    await read()?.catch(() => {});
    busy.current = false;
  });
  useEffect(() => {
    busy.current = false;
  }, []);
}

/** What is being typed, checked or signed in a dialog must not change beneath it. */
export const isInDialog = (): boolean => document.querySelector('dialog[open]') !== null;

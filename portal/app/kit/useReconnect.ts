import { useEffect, useRef } from 'react';
import { IN_STEP } from '../core/device.ts';

/** Calls `then` whenever the device gets its connection back, or has sent work that waited for it. */
export function useReconnect(then: () => unknown): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const listener = (): unknown => latest.current();
    const listening = new AbortController();
    for (const event of ['online', IN_STEP]) addEventListener(event, listener, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

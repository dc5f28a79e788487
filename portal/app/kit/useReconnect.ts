import { useEffect, useRef } from 'react';

/** Calls `then` whenever the device gets its connection back. */
export function useReconnect(then: () => unknown): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const listener = (): unknown => latest.current();
    addEventListener('online', listener);
    return () => removeEventListener('online', listener);
  }, []);
}

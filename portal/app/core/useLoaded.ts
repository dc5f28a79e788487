import { useEffect, useReducer, useState } from 'react';

type Loader<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<object, unknown>();

/** A module's default export, null while it loads. Unlike `lazy`, it is not held back 300 ms by a Suspense fallback. */
export function useLoaded<T>(load: Loader<T>): T | null {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const value = loaded.get(load) as T | undefined;
  useEffect(() => {
    if (value) return;
    load().then(
      (module) => {
        loaded.set(load, module.default);
        rerender();
      },
      (error: unknown) => setFailure({ error }),
    );
  }, [load, value]);
  if (failure) throw failure.error;
  return value ?? null;
}

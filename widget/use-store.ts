import type { ReadableAtom } from 'nanostores';
import { useLayoutEffect, useState } from 'react';

/** That of `@nanostores/react` needs `useSyncExternalStore` and has options, which would cost `widget.js` 500 bytes. */
export function useStore<Value>(store: ReadableAtom<Value>): Value {
  const [, show] = useState(store.get());
  useLayoutEffect(() => store.subscribe((value) => show(value)), [store]);
  return store.get();
}

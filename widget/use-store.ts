import type { ReadableAtom } from 'nanostores';
import { useSyncExternalStore } from 'react';

/** That of `@nanostores/react` without its options, which would cost `widget.js` 300 bytes. */
export function useStore<Value>(store: ReadableAtom<Value>): Value {
  return useSyncExternalStore(store.listen, () => store.get());
}

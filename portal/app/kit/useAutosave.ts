import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState } from 'react';
import {
  type AutosaveOptions,
  type AutosaveStore,
  createAutosave,
  type SaveState,
} from '../../../shared/stores/autosave.ts';
import { type Errors, placeErrors } from '../../../shared/stores/refusals.ts';
import { onLeave } from '../core/router.ts';
import { draftNamed } from '../core/storage.ts';
import { texts } from './texts.ts';
import { toast } from './toast.tsx';
import { type Bindings, bind } from './useForm.ts';
import { useReconnect } from './useReconnect.ts';

export interface Autosaved<T> extends AutosaveStore<T>, Bindings<T> {
  values: T;
  state: SaveState;
  /** Shown by `HeldChanges`. */
  held: Partial<T>;
  errors: Errors<T>;
}

/** Values that save themselves. `key` names the record, such as `quote:12`; mount the component anew for another. */
export function useAutosave<T extends object>(key: string, options: Omit<AutosaveOptions<T>, 'draft'>): Autosaved<T> {
  const latest = useRef(options);
  latest.current = options;
  const [store] = useState(() =>
    createAutosave<T>({
      ...options,
      save: (changes, call) => latest.current.save(changes, call),
      version: options.version && (() => latest.current.version?.() ?? 0),
      draft: draftNamed(key, true),
    }),
  );
  return useAutosaveStore(store);
}

/** Ties a store to the page: it saves before leaving, and again when the connection is back. */
export function useAutosaveStore<T extends object>(store: AutosaveStore<T>): Autosaved<T> {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const saveNow = (): unknown => store.flush({ keepalive: true });
    addEventListener('pagehide', saveNow, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && saveNow(), { signal });
    addEventListener('beforeunload', (event) => store.$state.get().status === 'failed' && event.preventDefault(), {
      signal,
    });
    const stop = store.start();
    const stay = onLeave(async () => (await store.flush()) || toast.error(texts.leftUnsaved));
    return () => {
      listening.abort();
      stay();
      stop();
    };
  }, [store]);

  useReconnect(() => store.flush());

  const values = useStore(store.$values);
  const state = useStore(store.$state);
  const held = useStore(store.$held);
  const { errors } = placeErrors(state.error, values);
  return { ...store, ...bind(values, errors, store.change), values, state, held, errors };
}

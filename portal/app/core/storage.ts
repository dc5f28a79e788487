import { createEditDraft, type EditDraft } from '../../../shared/stores/edit-draft.ts';
import type { KeyValueStorage } from '../../../shared/stores/ports.ts';
import { session } from './api.ts';

/** What the browser keeps is the logged-in user's own. */
export const userKey = (key: string, id = session.$session.get()?.user?.id): string => `${key}:user-${id}`;

/** Storage that is full or forbidden keeps nothing, and never throws. */
function userStorage(
  area: 'localStorage' | 'sessionStorage',
): Pick<KeyValueStorage, 'getItem' | 'setItem' | 'removeItem'> {
  function attempt<T>(key: string, use: (storage: Storage, ownKey: string) => T): T | null {
    try {
      return use(window[area], userKey(key));
    } catch {
      return null;
    }
  }
  return {
    getItem: (key) => attempt(key, (storage, own) => storage.getItem(own)),
    setItem: (key, value) => attempt(key, (storage, own) => storage.setItem(own, value)),
    removeItem: (key) => attempt(key, (storage, own) => storage.removeItem(own)),
  };
}

export const browserStorage = userStorage('localStorage');
/** Survives a reload, and two tabs never take over each other's drafts. */
export const tabStorage = userStorage('sessionStorage');

/** A draft that survives a reload, and on request its tab. `name` says what it is of, such as `quote:12`. */
export function draftNamed<T>(name: string, outlastsTab = false): EditDraft<T> {
  return createEditDraft(name, { tab: tabStorage, spare: outlastsTab ? browserStorage : undefined });
}

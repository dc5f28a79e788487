export type DraftStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Unfinished work that outlasts the page. Storage that is damaged, full or forbidden keeps nothing, and never throws. */
export interface Draft<T> {
  read(): T | null;
  /** Null forgets it. */
  write(value: T | null): void;
}

/** `storage` is a function because merely naming it throws where the user forbids it. */
export function createDraft<T>(storage: () => DraftStorage, key: string): Draft<T> {
  return {
    read() {
      try {
        return JSON.parse(storage().getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
      } catch {
        // The work still stands in memory.
      }
    },
  };
}

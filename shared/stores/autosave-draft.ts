const FORMAT = 1;

type DraftStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** `storage` is the tab's own. `spare` holds a copy that outlasts the tab. */
export interface DraftPlace {
  key: string;
  storage: DraftStorage;
  spare?: DraftStorage;
}

export interface Draft<T> {
  /** Still to be saved. */
  changes: Partial<T>;
  /** Made on a record that someone may have changed since, so it is the user who decides. */
  held: Partial<T>;
}

export const isEmpty = (changes: object): boolean => Object.keys(changes).length === 0;

export function only<T>(changes: Partial<T>, test: (name: keyof T) => boolean): Partial<T> {
  return Object.fromEntries(Object.entries(changes).filter(([name]) => test(name as keyof T))) as Partial<T>;
}

/** What an earlier page left unsaved of a record that now has these values and this version. */
export function readDraft<T>(place: DraftPlace | undefined, stored: T, version: number | undefined): Draft<T> {
  try {
    const own = place?.storage.getItem(place.key);
    const draft = JSON.parse(own ?? place?.spare?.getItem(place.key) ?? '{}');
    if (draft.format === FORMAT) {
      const differing = (changes: Partial<T>): Partial<T> =>
        only(changes, (name) => JSON.stringify(changes[name]) !== JSON.stringify(stored[name]));
      // Without a version, only a reload is recent enough to trust.
      const current = version === undefined ? Boolean(own) : version === draft.version;
      return current
        ? { changes: differing({ ...draft.changes }), held: differing({ ...draft.held }) }
        : { changes: {}, held: differing({ ...draft.held, ...draft.changes }) };
    }
  } catch {
    // A damaged draft holds nothing to restore.
  }
  return { changes: {}, held: {} };
}

export function writeDraft<T>(place: DraftPlace | undefined, draft: Draft<T>, version: number | undefined): void {
  if (!place) return;
  try {
    const text = JSON.stringify({ format: FORMAT, version, ...draft });
    for (const storage of [place.storage, place.spare]) {
      if (isEmpty(draft.changes) && isEmpty(draft.held)) storage?.removeItem(place.key);
      else storage?.setItem(place.key, text);
    }
  } catch {
    // Without storage the changes still stand in memory.
  }
}
